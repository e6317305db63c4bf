/* plain_text.h - a plan for a terminal or a log. */
#pragma once
#include "cli/plan/tally.h"

/* Prints to standard output. Harms are repeated above the summary, where a long plan cannot hide them. */
void plain_text_print(const json_t *reports, enum plan_status status);
