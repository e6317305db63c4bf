/* install.h - applies the selected types' CRDs, one at a time, and keeps trying until all are established.
 * It first reads them all, and changes none if any is somebody else's (custody.h).
 * Beside upstream it leaves those, and makes no CRD for a service that another provider serves. */
#pragma once
#include "common/util/options.h"
#include "watcher/client/api.h"

struct api_type;
struct install;

struct install_hooks {
    /* Listing is worth trying: once every CRD is established, failing or overdue, and again when the last one is
     * established. */
    void (*ready)(void *context);
    /* Some CRDs are somebody else's, and the log says which. Nothing more is done. */
    void (*refused)(void *context);
    void *context;
};

/* Takes @client, the conversion webhook's clientConfig. @place names this group if it runs outside the cluster.
 * @options is borrowed for the install's life. */
struct install *install_new(struct api *api, const struct options *options, json_t *client, const char *place,
                            struct install_hooks hooks);
/* Reads the CRD of @type again, and takes it if it is on offer (handover.h). */
void install_revisit(struct install *install, const struct api_type *type);
/* Takes NULL. */
void install_free(struct install *install);
