/* Lists of the spec that are maps in API Gateway, and maps that its updates merge into what is there. */
#include "kinds/apigatewayv2/hooks.h"

/* A new copy of a block, less what is empty or has been removed. Its members have AWS's names already. */
json_t *apigatewayv2_write_block(json_t *value, UNUSED const struct scope *s)
{
    json_t *block = json_object(), *member;
    const char *name;

    json_object_foreach(value, name, member)
        if (!tree_is_zero(member) || json_is_number(member) || json_is_boolean(member))
            json_object_set_new(block, name, tree_copy(member));
    return block;
}

/* Each item of @list stands under its member @key, which it loses. */
static json_t *as_map(json_t *list, const char *key)
{
    json_t *map = json_object(), *item;

    TREE_EACH(item, list) {
        json_t *rest = apigatewayv2_write_block(item, NULL);

        json_object_del(rest, key);
        json_object_set_new(map, text_or(tree_text(item, key), ""), rest);
    }
    return map;
}

static json_t *as_list(json_t *found, const char *key)
{
    json_t *list = json_array(), *rest, *member;
    const char *name, *inner;

    json_object_foreach(tree_item(found, 0), name, rest) {
        json_t *item = json_pack("{s:s}", key, name);

        /* Kubernetes stores 4.0 as 4. */
        json_object_foreach(rest, inner, member) {
            bool whole = json_is_real(member) && json_real_value(member) == (double)tree_int(member, "");

            json_object_set_new(item, inner, whole ? json_integer(tree_int(member, "")) : json_incref(member));
        }
        json_array_append_new(list, item);
    }
    return list;
}

json_t *apigatewayv2_read_route_settings(json_t *found, UNUSED const struct scope *s)
{
    return as_list(found, "routeKey");
}

/* Settings with nothing in them would make no entry. */
json_t *apigatewayv2_write_route_settings(json_t *value, UNUSED const struct scope *s)
{
    json_t *map = as_map(value, "routeKey"), *settings;
    const char *route;

    json_object_foreach(map, route, settings)
        tree_put(settings, "detailedMetricsEnabled", json_boolean(tree_true(settings, "detailedMetricsEnabled")));
    return map;
}

json_t *apigatewayv2_read_route_parameters(json_t *found, UNUSED const struct scope *s)
{
    return as_list(found, "requestParameterKey");
}

json_t *apigatewayv2_write_route_parameters(json_t *value, UNUSED const struct scope *s)
{
    return as_map(value, "requestParameterKey");
}

/* Empty text removes a key. */
static json_t *displacing(json_t *wanted, json_t *present)
{
    json_t *map = json_object(), *value;
    const char *key;

    json_object_foreach(present, key, value)
        json_object_set_new(map, key, json_string(""));
    json_object_update(map, wanted);
    return map;
}

json_t *apigatewayv2_write_variables(json_t *value, const struct scope *s)
{
    return displacing(value, tree_get(s->have, "stageVariables"));
}

/* Those of a subtype's action are sent whole, and an empty one is refused. */
json_t *apigatewayv2_write_request_parameters(json_t *value, const struct scope *s)
{
    return displacing(value, tree_text(s->raw, "integrationSubtype") ? NULL : tree_get(s->have, "requestParameters"));
}

json_t *apigatewayv2_read_response_parameters(json_t *found, UNUSED const struct scope *s)
{
    json_t *list = json_array(), *mappings;
    const char *status;

    json_object_foreach(tree_item(found, 0), status, mappings)
        if (json_object_size(mappings))
            json_array_append_new(list, json_pack("{s:s, s:O}", "statusCode", status, "mappings", mappings));
    return list;
}

static bool has_other_keys(json_t *present, const json_t *wanted)
{
    const char *key;
    json_t *value;

    json_object_foreach(present, key, value)
        if (!json_object_get(wanted, key))
            return true;
    return false;
}

/* An empty map removes a status. One that must lose a mapping is removed too, and the next update puts it back. */
json_t *apigatewayv2_write_response_parameters(json_t *value, const struct scope *s)
{
    json_t *map = json_object(), *item;

    TREE_EACH(item, value)
        json_object_set(map, text_or(tree_text(item, "statusCode"), ""), tree_get(item, "mappings"));
    TREE_EACH(item, tree_get(s->have, "responseParameters"))
        if (has_other_keys(tree_get(item, "mappings"), json_object_get(map, tree_text(item, "statusCode"))))
            json_object_set_new(map, tree_text(item, "statusCode"), json_object());
    return map;
}
