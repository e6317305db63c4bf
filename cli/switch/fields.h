/* fields.h - the fields that trimtab's CRD would drop from an object, as it may from a later release's. Pure. */
#pragma once
#include "common/schema/registry.h"

/* A new array of { kind, name, problem }: one for each field in the spec of one of @objects that the CRD of @type
 * lacks. */
json_t *fields_unknown(const struct api_type *type, const json_t *objects);
