/* drift.h - the differences that a pass finds and may not mend, because of the object's policies, a pause or a freeze.
 */
#pragma once
#include "common/engine/diff.h"
#include "planner/step/pass.h"

/* Sets the pass's @drift and @drift_message to what an update would change. @tags are changes as in a report. */
void drift_note(struct pass *p, const struct diff *diff, const json_t *tags, const struct scope *s);
