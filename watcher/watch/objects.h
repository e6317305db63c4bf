/* objects.h - the objects of every watched kind, as state messages for one session of the resolver. */
#pragma once
#include "common/ipc/link.h"
#include "watcher/client/api.h"

struct api_type;
struct objects;

/* Beside upstream: told of each CRD that is there for the taking, perhaps more than once. */
struct offer_hook {
    void (*made)(void *context, const struct api_type *type);
    void *context;
};

/* Follows every selected type of the registry, from the first objects_wake on, and each candidate once it has a CRD of
 * ours, or with @any_owner anybody's. With a borrowed @overlay, each is listed once, and a kind whose CRD is absent has
 * just the overlay's objects. */
struct objects *objects_new(struct api *api, struct peer *resolver, json_t *overlay, bool any_owner,
                            struct offer_hook offer);
/* Also follows @id, a kind that another provider manages. Without a table for it, that is at v1beta1. */
void objects_want(struct objects *objects, const char *id);

/* These take NULL. */
void objects_free(struct objects *objects);
/* Lists at once what has not been listed, or has failed. */
void objects_wake(struct objects *objects);
/* The resolver has room again. */
void objects_flush(struct objects *objects);
