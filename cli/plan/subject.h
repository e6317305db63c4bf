/* subject.h - the one object of `trimtab plan KIND/NAME` or `KIND/NAMESPACE/NAME`. */
#pragma once
#include "common/util/options.h"

/* A new object whose keys are the "kind/name" of every object that the subject of @options could mean, or NULL. A name
 * without a namespace may also mean a namespaced object in @namespace. */
json_t *subject_keys(const struct options *options, const char *namespace, struct error *err);
/* A new array of the one among @reports that has one of @keys. NULL if there is none, or several. */
json_t *subject_pick(const json_t *reports, const json_t *keys, const struct options *options, struct error *err);
