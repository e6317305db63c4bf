/* steps.h - the next step of a switch, from what the cluster shows. Pure.
 * No step remembers another, so a switch can be taken up at any point, and mends what has come undone. Every write is a
 * merge patch under a resourceVersion check: nothing is ever deleted. */
#pragma once
#include "cli/switch/leaders.h"
#include "cli/switch/package.h"

struct step {
    char *text;     /* what is being done or waited for; NULL when all is done */
    json_t *writes; /* an array of { path, patch }, which is empty for a wait */
    bool withdraws; /* the writes take kinds away from trimtab */
};

void step_free(struct step *step);

/* @chosen are the CRDs that @taker is to have. */
struct step step_forward(const struct package *package, const struct leader *taker, const json_t *chosen);
/* The renewals in @leaders must have been counted from the last withdrawal on. */
struct step step_back(const struct package *package, const struct leaders *leaders);
