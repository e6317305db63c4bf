#include "kinds/apigatewayv2/hooks.h"

static void drop_idle_logging(json_t *settings)
{
    if (!tree_true(settings, "dataTraceEnabled"))
        json_object_del(settings, "dataTraceEnabled");
    if (tree_is(settings, "loggingLevel", "OFF"))
        json_object_del(settings, "loggingLevel");
}

/* An HTTP API refuses the settings of execution logs, even where they ask for none. */
int apigatewayv2_shape_stage(json_t *params, const struct scope *s, UNUSED struct error *err)
{
    const char *route;
    json_t *settings;

    if (!tree_is(s->raw, "api.protocolType", "HTTP"))
        return 0;
    drop_idle_logging(tree_get(params, "defaultRouteSettings"));
    json_object_foreach(tree_get(params, "routeSettings"), route, settings)
        drop_idle_logging(settings);
    return 0;
}

bool apigatewayv2_same_level(json_t *want, json_t *have, UNUSED const struct scope *s)
{
    return text_equal(text_or(json_string_value(want), "OFF"), text_or(json_string_value(have), "OFF"));
}

/* AWS drops the ":*" that CloudWatch Logs puts after a group's ARN. */
json_t *apigatewayv2_normal_log_group(json_t *value)
{
    const char *arn = text_or(json_string_value(value), "");

    return json_stringn(arn, strlen(arn) - (text_ends(arn, ":*") ? 2 : 0));
}

json_t *apigatewayv2_read_invoke_url(json_t *found, const struct scope *s)
{
    bool http = tree_is(found, "", "HTTP");

    if (!found)
        return NULL;
    return tree_sprintf("%s://%s.execute-api.%s.%s/%s", http ? "https" : "wss", text_or(tree_text(s->key, "apiId"), ""),
                        s->region, text_or(tree_text(s->names, "dnsSuffix"), ""),
                        http && text_equal(s->id, "$default") ? "" : s->id);
}
