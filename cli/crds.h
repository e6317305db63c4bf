/* crds.h - `trimtab crds`: the definition of every type that trimtab serves, as a YAML stream. */
#pragma once
#include "common/error.h"
#include "common/text.h"

MUST_CHECK int crds_print(struct buffer *out, struct error *err);
