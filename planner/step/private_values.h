/* private_values.h - top-level texts that are private, and that AWS does not return. The binding, and so the journal,
 * has only a digest of each. The text itself comes from the spec, the status or memory, whichever has that digest. */
#pragma once
#include "planner/step/pass.h"

bool private_is_withheld(const struct field *field);
/* Puts digests in place of such texts in @b, and the texts into @memory. Call it before @b is stored. */
void private_withhold(const struct kind *kind, struct binding *b, json_t *memory);
/* A new reference to the observed value of @field, for which the binding has @kept, or NULL. If the text is lost, that
 * is the digest, or NULL for a field of the status. */
json_t *private_recall(const struct pass *p, const struct field *field, json_t *kept);
