/* report.h - what a pass found and chose, for people: the journal keeps it, and a plan shows it. */
#pragma once
#include "planner/step/pass.h"

void report_write(struct pass *p);
