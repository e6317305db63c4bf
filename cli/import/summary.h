/* summary.h - accounts for every resource that an import saw, and for every kind. */
#pragma once
#include "common/util/base.h"

/* A new array of lines for people. @printed is the number of manifests. */
json_t *summary_lines(json_t *resources, size_t printed, json_t *coverage);
