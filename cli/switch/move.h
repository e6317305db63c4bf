/* move.h - carries the steps of a switch out, and tells of each on standard error. */
#pragma once
#include "cli/switch/leaders.h"
#include "cli/switch/package.h"

struct move {
    struct apiserver *api;
    struct package *package;
    struct leaders *leaders;
    int64_t timeout; /* for any one step */
};

/* Returns once trimtab has every object and it is Ready. It does not wait for those of the array @before, which may be
 * NULL, that were not Ready then. */
MUST_CHECK int move_forward(const struct move *move, const json_t *before, struct error *err);
/* Returns once upstream has its CRDs and its pod is available. */
MUST_CHECK int move_back(const struct move *move, struct error *err);
