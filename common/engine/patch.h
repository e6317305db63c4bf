/* patch.h - updates that are a list of operations in the manner of RFC 6902, with every value as text. */
#pragma once
#include "common/engine/kind.h"

/* A new array of the operations that mend @change, and with UPDATE_TOGETHER the other differences of its update. */
json_t *patch_operations(const struct scope *s, const struct change *change);
/* Appends one operation. @value, which may be NULL, is sent as text. */
void patch_add(json_t *operations, const char *verb, const char *path, const json_t *value);
