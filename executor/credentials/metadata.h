/* metadata.h - the two services that hand a machine its credentials: the container endpoint of ECS and EKS Pod
 * Identity, and EC2's instance metadata (version 2 only). Neither is ever reached through a proxy. */
#pragma once
#include "common/ipc/http.h"
#include "common/util/error.h"

#define CONTAINER_HOST "169.254.170.2"

struct lookup;

/* Has the service's JSON @document or else the @failure, both borrowed. It runs from the loop, and the lookup is gone
 * by then. A failure says what to do, and quotes nothing that the service sent. */
typedef void lookup_done(void *context, const json_t *document, const struct error *failure);

/* Over plain http, a @container endpoint must be on this machine or at one of AWS's addresses for it. */
MUST_CHECK int metadata_check_url(const char *url, bool container, struct error *err);

/* @origin (origin.h) has "container" or "metadata", and must outlive the lookup. */
struct lookup *metadata_start(struct http *http, const json_t *origin, lookup_done *done, void *context);
/* Takes NULL. */
void metadata_cancel(struct lookup *l);
