// The two covers as pages of their own. wraparound.typ joins them.
#import "pages.typ": back-cover, front-cover, on-pages

#show: on-pages
#front-cover()
#back-cover()
