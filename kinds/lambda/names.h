/* names.h - Lambda takes a function or a layer by its name, its ARN or the end of its ARN. */
#pragma once
#include "common/util/base.h"

/* What follows "function:" or "layer:" in @text, or else all of it. Borrowed, and never NULL. */
const char *lambda_bare_name(const char *text);
/* "NAME" or "NAME:QUALIFIER" for a @key's functionName and qualifier, however they are spelled. The caller frees it. */
char *lambda_target(const json_t *key);
