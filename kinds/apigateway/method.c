/* Methods, their integrations, and the responses of both. AWS has them in maps, by HTTP method and by status. */
#include "kinds/apigateway/hooks.h"

/* Where a method has each kind's resource, or its map of them. */
static const struct part {
    const char *kind, *path;
    bool by_status;
} parts[] = {
    { "Method", "" },
    { "Integration", "methodIntegration" },
    { "MethodResponse", "methodResponses", true },
    { "IntegrationResponse", "methodIntegration.integrationResponses", true },
};

static void add_part(json_t *names, const char *name, const struct part *part, const json_t *method)
{
    json_t *found = tree_get(method, part->path), *response;
    const char *status;

    if (found && !part->by_status)
        json_array_append_new(names, json_string(name));
    json_object_foreach(part->by_status ? found : NULL, status, response)
        json_array_append_new(names, tree_sprintf("%s/%s", name, status));
}

void apigateway_add_method_parts(json_t *names, json_t *item, const struct scope *s)
{
    const char *verb;
    json_t *method;

    json_object_foreach(tree_get(item, "resourceMethods"), verb, method) {
        AUTO_FREE char *name = xasprintf("%s/%s/%s", s->id, text_or(tree_text(item, "id"), ""), verb);

        for (const struct part *part = parts; part < parts + ARRAY_LEN(parts); part++)
            if (text_equal(part->kind, s->kind->name))
                add_part(names, name, part, method);
    }
}

json_t *apigateway_pick_method_part(json_t *item, const struct scope *s)
{
    json_t *method = json_object_get(tree_get(item, "resourceMethods"), text_or(tree_text(s->key, "httpMethod"), ""));

    for (const struct part *part = parts; part < parts + ARRAY_LEN(parts); part++) {
        json_t *found = tree_get(method, part->path);

        if (text_equal(part->kind, s->kind->name))
            return json_incref(part->by_status ? json_object_get(found, text_or(tree_text(s->key, "statusCode"), ""))
                                               : found);
    }
    return NULL;
}

/* AWS reports an empty template as null. */
json_t *apigateway_read_templates(json_t *found, UNUSED const struct scope *s)
{
    json_t *templates = json_is_object(found) ? json_object() : NULL, *text;
    const char *type;

    json_object_foreach(found, type, text)
        json_object_set_new(templates, type, json_string(text_or(json_string_value(text), "")));
    return templates;
}
