/* logs.h - the places that a cluster's or a replicator's logs go to. */
#pragma once
#include "kinds/kafka/hooks.h"

/* MSK keeps nothing of a place that is switched off, so this leaves only the switch of each such in @places. */
static inline void kafka_drop_idle_places(json_t *places)
{
    const char *name;
    json_t *place;

    json_object_foreach(places, name, place)
        if (json_is_false(tree_get(place, "enabled"))) {
            json_object_clear(place);
            tree_put(place, "enabled", json_false());
        }
}
