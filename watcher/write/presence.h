/* presence.h - says in the Lease what this group is and what it manages (handover.h), for `trimtab switch` to read. */
#pragma once
#include "common/util/options.h"
#include "watcher/write/lease.h"

struct presence;

/* @lease is borrowed for the presence's life. */
struct presence *presence_new(struct api *api, struct lease *lease, const struct options *options);
/* Takes NULL. */
void presence_free(struct presence *presence);

/* @kinds are the ids for which the planner may still write. Nothing is said before the first call, since a planner
 * outlives a watcher. */
void presence_update(struct presence *presence, const json_t *kinds);
