/* tags.h - compiles how a kind is tagged. */
#pragma once
#include "kindc/ops.h"

/* A new struct tagging, or NULL if the description has no tags, or only the owner's, which this puts into the kind.
 * @create is the place of the create's request. */
json_t *tags_compile(const struct unit *u, struct place create);
