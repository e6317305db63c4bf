/* harm.h - gathers what the description says of the writes that a pass has in view, for the report. */
#pragma once
#include "planner/step/pass.h"

/* An update is to make @change. */
void harm_note_change(struct pass *p, const struct change *change, const struct scope *s);
/* The resource is to be replaced, in place of any update. */
void harm_note_replacement(struct pass *p);
/* Adds "harms" to the pass's report, which has its action and what is pending. */
void harm_report(const struct pass *p);
