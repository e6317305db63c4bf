/* import_scan.h - lists the resources that an account has in a region, by their external names, for `trimtab import`.
 */
#pragma once
#include "planner/schedule/planner.h"

struct import_scan;

/* @order has a "region", the ids of "kinds" of one family, a providerConfigRef as "config", and for namespaced kinds a
 * "namespace". "managers" has the ids of the kinds whose objects are wanted even if another provider serves them. A
 * kind in "ifActive" is listed only if it is active, and then adds its own managers. */
struct import_scan *import_scan_start(struct planner *p, json_t *order);

/* These take NULL, which is done and has found nothing. */
/* Asks for the account and for other providers' objects, each as soon as it can. */
void import_scan_resume(struct import_scan *s);
/* Why those cannot be listed, or NULL. */
const char *import_scan_cluster_failure(const struct import_scan *s);
bool import_scan_is_done(const struct import_scan *s);
/* A new { account, partition, config, found, unfinished, objects, failures: [text] }, or NULL. By kind:
 *   found       arrays of { found, externalName, key, parent, leftOut }. The first is unique in the kind, "key" has the
 *               fields that a read needs beside the external name, "parent" is the external name of what it was listed
 *               under, and "leftOut" is a word of listing.h
 *   unfinished  true, if a listing failed
 *   objects     all of the cluster's managed objects, as JSON texts */
json_t *import_scan_findings(const struct import_scan *s);
/* Only when the planner stops. */
void import_scan_free(struct import_scan *s);
