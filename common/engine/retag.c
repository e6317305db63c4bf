#include "common/engine/retag.h"

#include "common/engine/shared.h"
#include "common/engine/tagging.h"

/* Removals usually go first, so that a resource at its limit of tags can swap one. */
int retag_plan(const struct scope *s, json_t *put, json_t *drop, json_t **call, struct error *err)
{
    const struct tagging *tagging = s->kind->tagging;
    bool dropping = json_object_size(drop) > 0 && !(tagging->put_first && json_object_size(put));

    if (tagging->change)
        return tagging->change(s, put, drop, call, err);
    const char *param = dropping ? tagging->drop_param : tagging->put_param;
    AUTO_FREE char *path = *param == '?' ? xasprintf("query.%s", param + 1) : xasprintf("params.%s", param);

    if (call_plan(dropping ? &tagging->drop : &tagging->put, NULL, s, call, err) < 0)
        return -1;
    tree_put(*call, path,
             dropping && !tagging->drop_pairs ? tags_as_keys(drop) : tagging_encode(tagging, dropping ? drop : put));
    tree_put(*call, "idempotent", json_true());
    return PLAN_CALL;
}

json_t *retag_whole_set(const struct scope *s, json_t *put, json_t *drop)
{
    json_auto_t *tags = json_object();
    const char *key;
    json_t *value;

    json_object_update(tags, tree_get(s->have, "tags"));
    json_object_update(tags, put);
    json_object_foreach(drop, key, value)
        json_object_del(tags, key);
    return tags_as_pairs(tags);
}
