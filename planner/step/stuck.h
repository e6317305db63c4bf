/* stuck.h - the part of a report from which a wait can be followed to its first cause. */
#pragma once
#include "planner/step/pass.h"

/* Adds "waitsFor" to the decision's report, and in a plan the daemon's "lastFailure". */
void stuck_note(const struct pass *p);
