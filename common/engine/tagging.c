#include "common/engine/tagging.h"

json_t *tagging_encode(const struct tagging *tagging, json_t *tags)
{
    const char *key;
    json_t *value;

    if (!tagging->key)
        return json_copy(tags);
    json_t *pairs = json_array();

    json_object_foreach(tags, key, value)
        json_array_append_new(pairs, json_pack("{s:s, s:O}", tagging->key, key, tagging->value, value));
    return pairs;
}

void tagging_create(json_t *params, json_t *tags, const struct scope *s)
{
    const struct tagging *tagging = s->kind->tagging ? s->kind->tagging : s->kind->owner_tagging;

    if (tagging && tagging->create) {
        tagging->create(params, tags, s);
    } else if (tagging && tagging->create_param && json_object_size(tags)) {
        if (tagging->type_param)
            tree_put_text(params, tagging->type_param, tagging->type);
        tree_put(params, tagging->create_param, tagging_encode(tagging, tags));
    }
}
