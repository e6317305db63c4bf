/* crd_scan.h - finds the candidates (see registry.h) whose CRDs are installed, and selects them. It reads discovery,
 * which needs no right: the list of groups, and then each group that exists and has a candidate left.
 * Beside upstream it also stops selecting those whose CRDs are not trimtab's any more. */
#pragma once
#include "common/schema/registry.h"
#include "watcher/client/api.h"

struct crd_scan;

struct crd_scan_hooks {
    /* Every group has been read. */
    void (*done)(void *context);
    /* A request has failed, and the scan will start over by itself. */
    void (*failed)(void *context, long status, const char *message);
    void *context;
    /* Beside upstream: a CRD is there for the taking. */
    void (*offered)(void *context, const struct api_type *type);
};

/* With @any_owner, which is only for a run that writes nothing, a CRD need not be trimtab's. */
struct crd_scan *crd_scan_new(struct api *api, bool any_owner, struct crd_scan_hooks hooks);
void crd_scan_free(struct crd_scan *scan);

/* Starts a scan from the loop: at once, or when the one under way has ended. */
void crd_scan_start(struct crd_scan *scan);
