/* harm.h - what a description says will hurt: data that goes, an interruption, or a refusal that is known beforehand.
 * It is only ever told to people, and no decision rests on it. */
#pragma once
#include "common/engine/kind.h"

/* By effect, as reports and descriptions spell them. */
extern const char *const harm_words[];

/* These append { effect, field, text } to the array @harms. */
void harm_of_delete(json_t *harms, const struct scope *s);
void harm_of_change(json_t *harms, const struct change *change, const struct scope *s);
/* Whether an update is applied at once, together with whatever AWS was holding back. */
bool harm_comes_at_once(const struct scope *s);
