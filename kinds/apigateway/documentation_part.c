/* A documentation part is known by its location, in which AWS fills in "/" and "*" where they apply. */
#include "kinds/apigateway/hooks.h"

json_t *apigateway_normal_place(json_t *value)
{
    return tree_is(value, "", "/") || tree_is(value, "", "*") ? json_string("") : json_incref(value);
}

static bool is_same_place(json_t *a, json_t *b)
{
    json_auto_t *first = apigateway_normal_place(a), *second = apigateway_normal_place(b);

    return text_equal(text_or(json_string_value(first), ""), text_or(json_string_value(second), ""));
}

json_t *apigateway_pick_by_location(json_t *item, const struct scope *s)
{
    json_t *wanted = tree_get(s->key, "location"), *listed = tree_get(item, "location");

    FIELD_EACH(field, kind_field(s->kind, "location")->fields)
        if (!is_same_place(tree_get(wanted, field->name), tree_get(listed, field->name)))
            return NULL;
    return json_pack("{s:o}", "id",
                     tree_sprintf("%s/%s", tree_text(s->key, "restApiId"), text_or(tree_text(item, "id"), "")));
}
