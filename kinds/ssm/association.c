#include "kinds/ssm/hooks.h"

#include "common/util/clock.h"

/* AWS has a list for each parameter, and the spec one text. */
json_t *ssm_read_single_values(json_t *found, UNUSED const struct scope *s)
{
    json_t *map = json_object(), *values, *value;
    const char *name;

    json_object_foreach(found, name, values) {
        CLEANUP(buffer_free) struct buffer joined = { 0 };

        TREE_EACH(value, values)
            buffer_printf(&joined, "%s%s", value_index ? "," : "", text_or(json_string_value(value), ""));
        json_object_set_new(map, name, json_string(text_or(joined.data, "")));
    }
    return map;
}

/* A parameter that stays as it is keeps the several values that it may have. */
json_t *ssm_write_single_values(json_t *value, const struct scope *s)
{
    json_t *map = json_object(), *text;
    const char *name;

    json_object_foreach(value, name, text) {
        json_t *present = json_object_get(tree_get(s->raw, "Parameters"), name);
        bool stays = present && tree_equal(text, json_object_get(tree_get(s->have, "parameters"), name));

        json_object_set_new(map, name, stays ? tree_copy(present) : json_pack("[O]", text));
    }
    return map;
}

int ssm_await_success(const struct scope *s, UNUSED json_t **call, struct error *err)
{
    int64_t waited = (tree_int(s->names, "now") - tree_int(s->names, "since")) / SECOND;
    const char *status = tree_text(s->raw, "Overview.Status");

    if (!s->fresh || waited >= tree_int(s->want, "waitForSuccessTimeoutSeconds") || text_equal(status, "Success"))
        return PLAN_NOTHING;
    if (text_equal(status, "Failed"))
        return error_set(err, ERR_INVALID, "its first run has failed: %s",
                         text_or(tree_text(s->raw, "Overview.DetailedStatus"), "AWS gave no reason"));
    return PLAN_WAIT;
}
