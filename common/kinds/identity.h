/* identity.h - the ids of ID_DERIVED kinds, by the table's @id_form or its hooks. */
#pragma once
#include "common/kinds/kind.h"

/* New text, or NULL if @key is incomplete. */
char *identity_derive(const struct kind *kind, const json_t *key);
/* Whether @field is a part of the id that can change in place. */
bool identity_moves_with(const struct kind *kind, const struct field *field);
/* The key that @text spells out, as a new object, or NULL. */
json_t *identity_parse(const struct kind *kind, const char *text);
