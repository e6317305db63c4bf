/* census.h - lists, once, the objects of other providers' kinds, for `trimtab import` to leave their resources out.
 * A kind of trimtab's counts among them if the cluster does not serve it in trimtab's version.
 * For `trimtab plan` it lists composites, and describes kinds from discovery, which every user may read. */
#pragma once
#include "common/ipc/link.h"
#include "watcher/client/api.h"

struct census;

/* @question is the body of an "ask.census", and is answered unless the census is freed first. */
struct census *census_new(struct api *api, struct peer *planner, json_t *question);
/* Takes NULL. */
void census_free(struct census *census);
