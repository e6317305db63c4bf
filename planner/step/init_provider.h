/* init_provider.h - spec.initProvider, whose values go into a create and are not enforced afterwards. */
#pragma once
#include "common/engine/kind.h"

/* Adds to @top whatever only @under has: maps by key, and lists item by item. */
void init_provider_merge(const struct field *fields, json_t *top, json_t *under);
/* Adds to @want what @have has at the map keys and list items that only @initial names, so that they are no drift. */
void init_provider_tolerate(const struct field *fields, json_t *want, json_t *initial, json_t *have,
                            const struct scope *s);
/* Takes out of @prepared the defaults that a kind has added to the values @given, where @initial has its own. */
void init_provider_prevail(const struct field *fields, json_t *prepared, const json_t *given, const json_t *initial);
