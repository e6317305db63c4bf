/* coverage.h - which kinds an import lists, and why it does not list each of the others.
 * A coverage is an object that has, for the id of every kind, one of these words. */
#pragma once
#include "cli/import/site.h"
#include "common/util/options.h"

#define KIND_COVERED "covered"
#define KIND_FAILED "failed"
#define KIND_UNLISTABLE "unlistable"
#define KIND_INACTIVE "inactive" /* until the scan: it is listed if the cluster has it active */
#define KIND_NO_VPC "noVpc"
#define KIND_UNNAMED "unnamed"

/* A new coverage for --kind and --vpc, or NULL. */
json_t *coverage_plan(const struct options *options, struct error *err);
/* A new order for the scan. */
json_t *coverage_order(json_t *coverage, const struct site *site);
/* Notes what became of each kind in the findings of the @scan. */
void coverage_settle(json_t *coverage, const json_t *scan, const struct site *site);
/* Whether --kind names @type, or was not given. */
bool coverage_names(const struct options *options, const struct api_type *type);
