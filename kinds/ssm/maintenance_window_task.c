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

/* Whether AWS has an input at @path, and the spec neither gives it as @secret nor has removed its @block. */
static bool loses_input(const char *path, const char *block, const char *secret, const struct scope *s)
{
    json_t *invocation = tree_get(s->want, "taskInvocationParameters"), *wanted = tree_get(invocation, block);

    return tree_count(tree_get(tree_get(s->raw, "TaskInvocationParameters"), path)) &&
           (!invocation || (wanted && !tree_get(wanted, secret)));
}

/* An update replaces the whole task. It must lose neither a secret input that only AWS has, nor the two members that
 * older tasks have in place of invocation parameters. */
int ssm_shape_task(json_t *params, const struct scope *s, struct error *err)
{
    static const char *const older[] = { "TaskParameters", "LoggingInfo" };

    if (loses_input("Lambda.Payload", "lambdaParameters", "payloadSecretRef", s) ||
        loses_input("StepFunctions.Input", "stepFunctionsParameters", "inputSecretRef", s))
        return error_set(err, ERR_INVALID,
                         "an update would drop the task's input: give its Secret in "
                         "spec.forProvider.taskInvocationParameters, or remove the input in AWS");
    if (tree_get(s->want, "taskInvocationParameters") || tree_get(params, "TaskInvocationParameters"))
        return 0;
    for (size_t i = 0; i < ARRAY_LEN(older); i++)
        if (json_object_size(tree_get(s->raw, older[i])))
            tree_put(params, older[i], tree_copy(tree_get(s->raw, older[i])));
    return 0;
}
