/* pending.h - changes that AWS has accepted and holds back, as a rule for the maintenance window. */
#pragma once
#include "planner/step/pass.h"

/* A new array of them, shaped like a report's changes, whoever asked for them. NULL if there are none, and while AWS
 * is at work on the resource, when it lists what it is applying in the same way. */
json_t *pending_changes(const struct pass *p);
/* New text about them for a condition, or NULL. */
char *pending_describe(const struct pass *p);
