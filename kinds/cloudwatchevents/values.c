/* Values of rules, targets and connections that AWS takes in another form. */
#include "common/engine/shared.h"
#include "kinds/cloudwatchevents/hooks.h"

json_t *cloudwatchevents_read_rule_enabled(json_t *found, UNUSED const struct scope *s)
{
    return json_boolean(text_starts(json_string_value(found), "ENABLED"));
}

/* Two states count as enabled, and a rule keeps the one that it has. */
json_t *cloudwatchevents_write_rule_enabled(json_t *value, const struct scope *s)
{
    const char *state = tree_text(s->have, "state");

    return json_is_true(value) && text_starts(state, "ENABLED") ? json_string(state)
                                                                : cloudwatchevents_write_enabled(value, s);
}

json_t *cloudwatchevents_write_enabled(json_t *value, UNUSED const struct scope *s)
{
    return json_string(json_is_true(value) ? "ENABLED" : "DISABLED");
}

json_t *cloudwatchevents_write_tags(json_t *value, UNUSED const struct scope *s)
{
    return json_object_size(value) ? tags_as_pairs(value) : NULL;
}

/* AWS refuses an empty list of them. */
json_t *cloudwatchevents_write_commands(json_t *value, UNUSED const struct scope *s)
{
    json_t *list = tree_count(value) ? json_array() : NULL, *item;

    TREE_EACH(item, value)
        json_array_append_new(
            list, json_pack("{s:O*, s:O*}", "Key", tree_get(item, "key"), "Values", tree_get(item, "values")));
    return list;
}

static bool is_emptied(const json_t *block, const char *name)
{
    json_t *value = json_object_get(block, name);

    return value && tree_is_zero(value);
}

static void put_emptied(json_t *params, const char *member, const json_t *outer, const char *name)
{
    static const char *const lists[][2] = { { "body", "BodyParameters" },
                                            { "header", "HeaderParameters" },
                                            { "queryString", "QueryStringParameters" } };

    for (size_t i = 0; params && i < ARRAY_LEN(lists); i++) {
        AUTO_FREE char *path = xasprintf("%s.%s", member, lists[i][1]);

        if (is_emptied(outer, name) || is_emptied(tree_get(outer, name), lists[i][0]))
            tree_put(params, path, json_array());
    }
}

/* A connection may keep the HTTP parameters that an update leaves out, so removed ones go as empty lists. */
int cloudwatchevents_shape_emptied(json_t *params, const struct scope *s, UNUSED struct error *err)
{
    put_emptied(tree_get(params, "AuthParameters"), "InvocationHttpParameters", tree_get(s->want, "authParameters"),
                "invocationHttpParameters");
    put_emptied(tree_get(params, "AuthParameters.OAuthParameters"), "OAuthHttpParameters",
                tree_get(s->want, "authParameters.oauth"), "oauthHttpParameters");
    return 0;
}
