/* A usage plan's stages, whose limits for single methods are a list in the spec and a map in AWS, and its keys. */
#include "common/engine/diff.h"
#include "common/engine/patch.h"
#include "kinds/apigateway/hooks.h"

static const char *const limits[] = { "burstLimit", "rateLimit" };

/* A new object of both limits in @throttle, with 0 for one that it lacks. */
static json_t *limits_in(const json_t *throttle)
{
    json_t *both = json_object();

    for (size_t i = 0; i < ARRAY_LEN(limits); i++) {
        double limit = json_number_value(tree_get(throttle, limits[i]));
        int64_t whole = tree_int(throttle, limits[i]);

        json_object_set_new(both, limits[i], limit == (double)whole ? json_integer(whole) : json_real(limit));
    }
    return both;
}

/* Limits of 0 refuse every request, and so differ from having none. */
bool apigateway_same_throttle(json_t *want, json_t *have, const struct scope *s)
{
    if (tree_is_zero(want) || tree_is_zero(have))
        return tree_is_zero(want) && tree_is_zero(have);
    return diff_same_item(kind_field(s->kind, "throttleSettings"), want, have, s);
}

json_t *apigateway_read_throttles(json_t *found, UNUSED const struct scope *s)
{
    json_t *throttles = found ? json_array() : NULL, *throttle;
    const char *path;

    json_object_foreach(tree_item(found, 0), path, throttle) {
        json_t *item = limits_in(throttle);

        tree_put_text(item, "path", path);
        json_array_append_new(throttles, item);
    }
    return throttles;
}

static char *name_of(const json_t *stage)
{
    return xasprintf("%s:%s", text_or(tree_text(stage, "apiId"), ""), text_or(tree_text(stage, "stage"), ""));
}

/* Selectors can give one stage twice, which AWS refuses. */
json_t *apigateway_write_stages(json_t *value, UNUSED const struct scope *s)
{
    json_auto_t *seen = json_object();
    json_t *stages = json_array(), *stage, *throttle;

    TREE_EACH(stage, value) {
        AUTO_FREE char *name = name_of(stage);
        json_auto_t *throttles = json_object();

        if (json_object_get(seen, name))
            continue;
        json_object_set_new(seen, name, json_true());
        TREE_EACH(throttle, tree_get(stage, "throttle"))
            json_object_set_new(throttles, text_or(tree_text(throttle, "path"), ""), limits_in(throttle));
        json_array_append_new(stages, json_pack("{s:O*, s:O*, s:O*}", "apiId", tree_get(stage, "apiId"), "stage",
                                                tree_get(stage, "stage"), "throttle",
                                                json_object_size(throttles) ? throttles : NULL));
    }
    return stages;
}

static void patch_stage(json_t *operations, const char *verb, const json_t *stage)
{
    AUTO_FREE char *name = name_of(stage);
    json_auto_t *value = json_string(name);

    patch_add(operations, verb, "/apiStages", value);
}

static void patch_throttles(json_t *operations, const json_t *stage)
{
    AUTO_FREE char *name = name_of(stage);
    const char *method;
    json_t *throttle;

    json_object_foreach(tree_get(stage, "throttle"), method, throttle) {
        for (size_t i = 0; i < ARRAY_LEN(limits); i++) {
            AUTO_FREE char *path = xasprintf("/apiStages/%s/throttle/%s/%s", name, method, limits[i]);

            patch_add(operations, "replace", path, tree_get(throttle, limits[i]));
        }
    }
}

/* A stage whose limits differ is removed and added again in the one call. The others are not touched. */
int apigateway_plan_stages(const struct scope *s, const struct change *change, json_t **call, struct error *err)
{
    json_auto_t *removed = diff_surplus(change->field, change->want, change->have, s);
    json_auto_t *missing = diff_missing(change->field, change->want, change->have, s);
    json_auto_t *added = apigateway_write_stages(missing, s);
    json_t *operations = json_array(), *stage;

    TREE_EACH(stage, removed)
        patch_stage(operations, "remove", stage);
    TREE_EACH(stage, added) {
        patch_stage(operations, "add", stage);
        patch_throttles(operations, stage);
    }
    return call_plan(&change->update->op, json_pack("{s:o}", "patchOperations", operations), s, call, err);
}

/* One key can be in several plans. */
char *apigateway_key_in_plan(const struct scope *s)
{
    return xasprintf("%s %s", text_or(tree_text(s->key, "usagePlanId"), ""), s->id);
}
