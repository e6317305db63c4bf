/* overlay.h - manifests that `trimtab plan` lays over the cluster's objects, as if they had been applied.
 * An overlay is a tree: the id of a kind, then an object_key, then the manifest in the stored shape. */
#pragma once
#include "common/util/tree.h"

/* Borrowed, or NULL. @overlay may be NULL. */
json_t *overlay_find(const json_t *overlay, const char *kind, const char *key);
/* Changes @live, which has been through strip_object, into what it would be after @manifest. One with a
 * deletionTimestamp stands for a delete. */
void overlay_apply(json_t *live, json_t *manifest);
/* A new object, as the API server would make it from @manifest. */
json_t *overlay_create(const char *kind, json_t *manifest);
