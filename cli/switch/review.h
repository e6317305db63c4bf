/* review.h - what a takeover of one package would meet, and what it would do. It changes nothing. */
#pragma once
#include "cli/switch/leaders.h"
#include "cli/switch/package.h"

/* The group that would take @package over. If there is not exactly one that can, adds texts to @obstacles that say why,
 * and returns NULL. Pure. */
const struct leader *review_taker(const struct package *package, const struct leaders *leaders, json_t *obstacles);

/* Reads @package and @leaders anew, and returns a new review (docs/migrating.md has its members), or NULL.
 * The objects that it saw are added to the array @objects. */
json_t *review_make(struct apiserver *api, struct package *package, struct leaders *leaders,
                    const struct options *options, json_t *objects, struct error *err);
