/* validate.h - checks a manifest against a CRD's schema, as the API server would but for its CEL rules. */
#pragma once
#include "common/text.h"
#include "common/tree.h"

/* Appends { path, text } to @problems for each fault of @value, which stands at @path. Nulls are removed from it. */
void validate(json_t *value, const json_t *schema, const char *path, json_t *problems);
/* The key of the object @known that is a slip away from @word, or NULL. */
const char *validate_near_miss(const char *word, json_t *known);
