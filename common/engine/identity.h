/* identity.h - the ids of resources: how they follow from keys, and which of them name the same thing. */
#pragma once
#include "common/engine/kind.h"

/* New text, or NULL if @key is incomplete. */
char *identity_derive(const struct kind *kind, const json_t *key);
/* Whether @field is a part of the id that can change in place. */
bool identity_moves_with(const struct kind *kind, const struct field *field);
/* The key that @text spells out, as a new object, or NULL. */
json_t *identity_parse(const struct kind *kind, const char *text);
/* Whether the external name @text, which may be NULL, is @id or spells out its key. */
bool identity_spells(const struct kind *kind, const char *text, const char *id);
/* Whether @text, which may be NULL, has the shape of one of the kind's ids. */
bool kind_is_id(const struct kind *kind, const char *text);

/* The one spelling of the scope's id, as new text. The scope needs a kind and an id; a key and observed values help. */
char *identity_canonical(const struct scope *s);
/* Whether objects of the two kinds can name the same resource. */
bool identity_overlaps(const struct kind *a, const struct kind *b);
/* Whether the same id in another region is another resource. */
bool identity_is_regional(const struct kind *kind);
/* A new key that is equal for all objects that name the resource @canonical in @region, whatever its account. */
char *identity_claim(const struct kind *kind, const char *region, const char *canonical);
/* The field that names the resource of which one of @kind is a part, or NULL. */
const struct field *identity_parent(const struct kind *kind);
/* The key field that names the parent's parent, where the kind is within a parent that is within another, or NULL. */
const char *identity_outer(const struct kind *kind);
