/* import_manifests.h - turns resources that were read into manifests that refer to each other. */
#pragma once
#include "cli/import/site.h"

/* A new array with a manifest for each of @resources that is not left out. Those must have names. With @manage the
 * objects may update. */
json_t *import_manifests_write(json_t *resources, const struct site *site, const json_t *coverage, bool manage);
