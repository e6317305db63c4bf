/* filters.h - decides which of the resources that were read are printed. */
#pragma once
#include "common/util/options.h"

/* Leaves out those of @resources that --kind, --vpc and --tag do not choose, and those that something else has. */
void filters_apply(json_t *resources, const struct options *options);
