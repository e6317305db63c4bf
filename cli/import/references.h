/* references.h - finds the resource whose object would give a field its value through a reference. */
#pragma once
#include "common/engine/field.h"

/* Starts as { resources }, an array that is borrowed. */
struct references {
    json_t *resources;
    json_t *index; /* by kind and path, then by the value there: the resource, or null if several have it */
};

/* NULL if no resource has @value where @field's reference looks, or if more than one has. */
json_t *references_target(struct references *r, const struct field *field, const json_t *value);
void references_free(struct references *r);
