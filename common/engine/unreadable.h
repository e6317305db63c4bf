/* unreadable.h - how a binding remembers a value that was sent and that AWS does not return. The binding lives in an
 * annotation, so of a long text it has only the digest. */
#pragma once
#include "common/util/base.h"

/* A new reference to what the binding keeps for @value. */
json_t *unreadable_kept(json_t *value);
/* A new reference to the observed value that @kept stands for, or NULL. @wanted may be NULL. */
json_t *unreadable_recalled(json_t *kept, json_t *wanted);
/* The new digest that stands for @text, and whether @kept is such a one. */
json_t *unreadable_digest(const json_t *text);
bool unreadable_is_digest(const json_t *kept);
