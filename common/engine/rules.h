/* rules.h - carries out a description's lists of rules. A list may be NULL. */
#pragma once
#include "common/engine/kind.h"

/* Plans as a plan_hook does. */
int rules_plan(const struct rule *rules, const struct scope *s, json_t **call, struct error *err);
/* A new copy of the scope's names, with field, new, old, added and removed. */
json_t *rules_change_names(const struct scope *s, const struct change *change);
/* Plans the next call for @change, by its update's rules, hook or op. */
int rules_update(const struct scope *s, const struct change *change, json_t **call, struct error *err);
/* Puts @want through the kind's formats, checks and hook, any of which may change it. */
MUST_CHECK int rules_prepare(const struct kind *kind, json_t *want, struct error *err);
