/* resource.h - a resource that a listing showed, as a tree that each step of the import adds to.
 *
 *   kind, found, externalName, key, parent   from the scan: see planner/preview/import_scan.h
 *   observed                                 its atProvider, once it has been read
 *   managed, gathered                        from managers.h
 *   inside                                   from vpc.h
 *   name                                     that of its object or manifest, if a manifest can refer to that
 *   leftOut                                  why it is not printed: a word of listing.h, or one of these */
#pragma once
#include "common/engine/listing.h"

#define LEFT_UNREADABLE "unreadable"
#define LEFT_ABSENT "absent"
#define LEFT_OTHER_KIND "otherKind"
#define LEFT_OUTSIDE "outside"
#define LEFT_UNTAGGED "untagged"
#define LEFT_MANAGED "managed"
#define LEFT_TWICE "twice"

static inline const struct api_type *resource_type(const json_t *resource)
{
    return registry_find(tree_text(resource, "kind"));
}

static inline const struct kind *resource_kind(const json_t *resource)
{
    return kind_of(resource_type(resource));
}

/* The first reason stands. */
static inline void resource_leave_out(json_t *resource, const char *reason)
{
    if (!tree_get(resource, "leftOut"))
        tree_put_text(resource, "leftOut", reason);
}
