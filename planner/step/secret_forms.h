/* secret_forms.h - the forms in which a secret value goes into a call. docs/kind-language.md lists them. */
#pragma once
#include "common/util/error.h"
#include "common/util/tree.h"

/* New text for @seal, whose value is @value or unknown. NULL if it has none; @err is then set if @value is at fault. */
json_t *secret_form(const json_t *seal, const char *value, struct error *err);
