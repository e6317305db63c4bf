#include "common/engine/diff.h"
#include "kinds/elasticache/hooks.h"

enum { MOST_IN_A_CALL = 20 };

int elasticache_plan_parameters(const struct scope *s, const struct change *change, json_t **call, struct error *err)
{
    json_auto_t *missing = diff_missing(change->field, change->want, change->have, s);
    json_auto_t *surplus = diff_surplus(change->field, change->want, change->have, s);
    json_t *list = json_array(), *item;

    /* AWS cannot reset this one, but drops it for its rival, which is then reset in turn. */
    if (!json_array_size(missing) && tree_find(surplus, "name", "reserved-memory") &&
        !tree_find(change->want, "name", "reserved-memory-percent"))
        json_array_append_new(missing, json_pack("{s:s, s:s}", "name", "reserved-memory-percent", "value", "0"));
    bool setting = json_array_size(missing) > 0;

    TREE_EACH(item, setting ? missing : surplus)
        if (item_index < MOST_IN_A_CALL)
            json_array_append_new(list,
                                  json_pack("{s:O*, s:s*}", "ParameterName", tree_get(item, "name"), "ParameterValue",
                                            setting ? text_or(tree_text(item, "value"), "") : NULL));
    return call_plan(setting ? &change->update->op : CALL("ResetCacheParameterGroup"),
                     json_pack("{s:{s:o}}", "ParameterNameValues", "ParameterNameValue[]", list), s, call, err);
}
