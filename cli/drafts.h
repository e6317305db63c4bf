/* drafts.h - turns resources that were read into manifests that refer to each other.
 * A resource is { kind, externalName, observed }. One that an object manages already has that object's "name", and
 * "managed". */
#pragma once
#include "common/options.h"

/* A new array of manifests for those of @resources that --tag and --vpc choose. It changes @resources. */
json_t *drafts_write(json_t *resources, const struct options *options);
