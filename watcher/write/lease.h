/* lease.h - the Lease that lets one group act at a time.
 * It lasts 30 seconds and is renewed every 5; its holder may act for 25 from the start of the last renewal. Another
 * holder's Lease is taken once it has been released, or has stood still for its duration by our own clock. */
#pragma once
#include "watcher/client/api.h"

struct lease;

/* Starts to compete as @holder. A Lease that already names @holder is taken back at once.
 * @changed is called after each renewal and on a loss. NULL on failure. */
struct lease *lease_new(struct api *api, const char *namespace, const char *name, const char *holder,
                        void (*changed)(void *context), void *context, struct error *err);
/* Takes NULL. */
void lease_free(struct lease *lease);

/* The wall-clock time until which this group may act, or 0 if it may not. */
int64_t lease_until(const struct lease *lease);
/* Has the Lease carry a copy of @facts from now on (handover.h). A change brings the next renewal forward. */
void lease_announce(struct lease *lease, const json_t *facts);
/* Stops competing, and tries to hand the Lease back. @released is called once, perhaps before this returns. */
void lease_release(struct lease *lease, void (*released)(void *context));
