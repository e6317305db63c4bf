#include "kinds/ssm/hooks.h"

/* AWS has a map from names to values, where the spec has a list. */
json_t *ssm_read_parameter_list(json_t *found, UNUSED const struct scope *s)
{
    json_t *list = json_array(), *values;
    const char *name;

    json_object_foreach(tree_item(found, 0), name, values)
        json_array_append_new(list, json_pack("{s:s, s:O}", "name", name, "values", values));
    return list;
}

json_t *ssm_write_parameter_list(json_t *value, UNUSED const struct scope *s)
{
    json_t *map = json_object(), *item;

    TREE_EACH(item, value)
        json_object_set(map, text_or(tree_text(item, "name"), ""), tree_get(item, "values"));
    return map;
}

/* An update replaces the whole task, and a secret input that only AWS has must not be lost by it. */
int ssm_shape_task(UNUSED json_t *params, const struct scope *s, struct error *err)
{
    json_t *present = tree_get(s->raw, "TaskInvocationParameters");

    if (!tree_get(s->want, "taskInvocationParameters") &&
        (tree_count(tree_get(present, "Lambda.Payload")) || tree_count(tree_get(present, "StepFunctions.Input"))))
        return error_set(
            err, ERR_INVALID,
            "an update would drop the task's input: give taskInvocationParameters, with the input's Secret");
    return 0;
}
