// The pages that a print-on-demand service binds. The first is the title page.
#import "pages.typ": on-pages

#show: on-pages
// A link is of no use on paper, and some printers refuse a file that has one.
#show link: it => it.body
#include "inside.typ"
