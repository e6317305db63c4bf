/* A stage has its methods' settings in a map, and a patch reaches each at /METHOD-PATH/GROUP/SETTING. */
#include "common/engine/patch.h"
#include "kinds/apigateway/hooks.h"

json_t *apigateway_pick_settings(json_t *item, const struct scope *s)
{
    const char *path = text_or(tree_text(s->key, "methodPath"), "");
    json_t *settings = json_object_get(tree_get(item, "methodSettings"), path);

    return settings ? json_pack("{s:O}", "settings", settings) : NULL;
}

void apigateway_add_settings(json_t *names, json_t *item, const struct scope *s)
{
    const char *path;
    json_t *settings;

    json_object_foreach(tree_get(item, "methodSettings"), path, settings)
        json_array_append_new(names, tree_sprintf("%s/%s/%s", s->id, text_or(tree_text(item, "stageName"), ""), path));
}

int apigateway_shape_settings(json_t *params, const struct scope *s, UNUSED struct error *err)
{
    json_t *operation;

    TREE_EACH(operation, tree_get(params, "patchOperations"))
        tree_put(operation, "path",
                 tree_sprintf("/%s%s", tree_text(s->key, "methodPath"), tree_text(operation, "path")));
    return 0;
}

/* Limits that the spec lacks are sent as cleared, since AWS would otherwise copy the account's. */
int apigateway_shape_first_settings(json_t *params, const struct scope *s, struct error *err)
{
    json_t *operations = json_array();

    FIELD_EACH(field, kind_field(s->kind, "settings")->fields) {
        json_t *wanted = tree_get(tree_get(s->want, "settings"), field->name);
        json_auto_t *value = wanted ? call_encode(field, wanted, s) : tree_load(field->cleared);

        if (value)
            patch_add(operations, "replace", field->update_param, value);
    }
    json_object_clear(params);
    json_object_set_new(params, "patchOperations", operations);
    return apigateway_shape_settings(params, s, err);
}
