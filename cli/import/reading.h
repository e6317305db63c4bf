/* reading.h - has the stages list and read what an account has, in preview runs. */
#pragma once
#include "cli/import/site.h"
#include "common/util/options.h"

/* The findings of a scan, as a new tree, or NULL. It takes @order. */
json_t *reading_scan(const struct options *options, json_t *order, struct error *err);
/* A new array of the resources in a @scan, in the order of the kinds in @coverage and then of their ids. */
json_t *reading_resources(const json_t *scan, json_t *coverage, const struct site *site);
/* Reads each of @resources through an object that only observes. One that shows nothing is left out, and if that is a
 * failure, @failures gets a line. */
MUST_CHECK int reading_observe(json_t *resources, const struct site *site, const struct options *options,
                               json_t *failures, struct error *err);
