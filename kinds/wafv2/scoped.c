/* What web ACLs, rule groups and sets share. */
#include "kinds/wafv2/hooks.h"

/* WAF reports these as empty where there are none, and refuses them so. */
int wafv2_drop_empty(json_t *params, UNUSED const struct scope *s, UNUSED struct error *err)
{
    static const char *const members[] = { "Description", "TokenDomains", "CustomResponseBodies",
                                           "AssociationConfig.RequestBody", "AssociationConfig" };

    for (size_t i = 0; i < ARRAY_LEN(members); i++)
        if (tree_is_zero(tree_get(params, members[i])))
            tree_put(params, members[i], NULL);
    return 0;
}

json_t *wafv2_write_bodies(json_t *value, UNUSED const struct scope *s)
{
    json_t *bodies = json_object(), *body;

    TREE_EACH(body, value)
        json_object_set_new(bodies, text_or(tree_text(body, "key"), ""),
                            json_pack("{s:O*, s:O*}", "ContentType", tree_get(body, "contentType"), "Content",
                                      tree_get(body, "content")));
    return bodies;
}

json_t *wafv2_read_bodies(json_t *found, UNUSED const struct scope *s)
{
    AUTO_FREE char *text = tree_dump(tree_item(found, 0));
    json_auto_t *sorted = tree_load(text);
    json_t *bodies = json_array(), *body;
    const char *key;

    json_object_foreach(sorted, key, body)
        json_array_append_new(bodies, json_pack("{s:s, s:O*, s:O*}", "key", key, "contentType",
                                                tree_get(body, "ContentType"), "content", tree_get(body, "Content")));
    return bodies;
}

/* Only us-east-1 knows the second scope. */
void wafv2_add_scopes(json_t *names, UNUSED json_t *item, const struct scope *s)
{
    json_array_append_new(names, json_string("REGIONAL"));
    if (text_equal(s->region, "us-east-1"))
        json_array_append_new(names, json_string("CLOUDFRONT"));
}
