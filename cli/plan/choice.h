/* choice.h - which of the planner's reports a plan shows, and the reports for what the planner could not judge. */
#pragma once
#include "cli/plan/manifests.h"

/* A new, sorted array of reports from the planner's @findings: all of them, or with -f those of @manifests and what
 * they drag along. A text for each kind that is left out is added to @notices. */
json_t *choice_make(const json_t *findings, const struct manifests *manifests, const struct options *options,
                    json_t *notices);
