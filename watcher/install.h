/* install.h - applies the registry's CRDs, one at a time, and keeps trying until all are established. */
#pragma once
#include "watcher/api.h"

struct install;

/* @ready is called when listing is worth trying: once every CRD is established, refused or overdue, and again when
 * the last one is established. */
struct install *install_new(struct api *api, void (*ready)(void *context), void *context);
/* Takes NULL. */
void install_free(struct install *install);
