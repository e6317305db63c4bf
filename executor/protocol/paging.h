/* paging.h - gathers the pages of a listing into one tree. */
#pragma once
#include "common/util/error.h"

#define MAX_PAGES 1000

/* Starts as { 0 }. */
struct pages {
    json_t *tree;   /* the first page, with every page's items in its lists and without its token */
    json_t *tokens; /* those followed so far, as keys */
};

/* Adds @page, the tree that @call got, and may change it. Returns 1 once it has put the next page's token into @call,
 * 0 if @pages is whole, and -1 if the listing cannot be completed. A call with no `paging` has one page. */
MUST_CHECK int pages_add(struct pages *pages, json_t *call, json_t *page, struct error *err);
void pages_free(struct pages *pages);
