/* edits.h - whether a write comes from an edit or from drift, and who made the edit. */
#pragma once
#include "planner/step/pass.h"

/* Remembers an edit until AWS matches it, since the status soon stops showing that there was one. Call it first. */
void edits_track(struct pass *p);
/* Whether the decision's call, an update, follows from a change of the spec, of a referenced value or of a Secret. */
bool edits_explain_call(const struct pass *p);
/* Adds the "manager" and the "source" of the edit to the note of the decision's call, as far as they are known. */
void edits_attribute(struct pass *p);
