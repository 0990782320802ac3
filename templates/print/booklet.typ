// The ordinary PDF: a booklet with its covers. Its look is in parts.typ.
#import "pages.typ": back-cover, front-cover, on-pages

#show: on-pages
#front-cover()
#include "inside.typ"
#back-cover()
