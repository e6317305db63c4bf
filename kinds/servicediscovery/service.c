#include "kinds/servicediscovery/hooks.h"

/* A spec may name the namespace in either of two places, and the key needs it in one. */
int servicediscovery_name_namespace(json_t *want, struct error *err)
{
    const char *inner = tree_text(want, "dnsConfig.namespaceId"), *outer = tree_text(want, "namespaceId");

    if (!text_empty(inner) && !text_empty(outer) && !text_equal(inner, outer))
        return error_set(err, ERR_INVALID, "namespaceId and dnsConfig.namespaceId name different namespaces");
    if (!text_empty(inner))
        tree_put_text(want, "namespaceId", inner);
    return 0;
}

/* An update can change only the records' TTLs. */
json_t *servicediscovery_record_types(json_t *value, UNUSED const json_t *want)
{
    json_t *types = json_array(), *record;

    TREE_EACH(record, value)
        json_array_append_new(types, json_pack("{s:O*}", "type", tree_get(record, "type")));
    return types;
}

/* AWS ignores the block's one field, so only its presence counts. Removed, it is an empty list. */
bool servicediscovery_same_custom_check(json_t *want, json_t *have, UNUSED const struct scope *s)
{
    return json_is_object(want) == json_is_object(have);
}
