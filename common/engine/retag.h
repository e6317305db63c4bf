/* retag.h - changes the tags of an existing resource. */
#pragma once
#include "common/engine/kind.h"

/* Plans the next call that sets the map @put and removes the keys of the map @drop, as a plan_hook does. */
int retag_plan(const struct scope *s, json_t *put, json_t *drop, json_t **call, struct error *err);
/* For a service that takes only a whole set of tags: the new { Key, Value } pairs that the resource is to have. */
json_t *retag_whole_set(const struct scope *s, json_t *put, json_t *drop);
