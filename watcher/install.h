/* install.h - applies the selected types' CRDs, one at a time, and keeps trying until all are established. */
#pragma once
#include "watcher/api.h"

struct install;

/* @ready is called when listing is worth trying: once every CRD is established, refused or overdue, and again when
 * the last one is established. Takes @client, the conversion webhook's clientConfig. */
struct install *install_new(struct api *api, json_t *client, void (*ready)(void *context), void *context);
/* Takes NULL. */
void install_free(struct install *install);
