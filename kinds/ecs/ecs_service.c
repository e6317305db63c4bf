#include "common/engine/shared.h"
#include "kinds/ecs/hooks.h"

/* ECS takes a cluster, a service, a role or a task definition by its name or by its ARN. */
static const char *name_of(const char *text)
{
    const char *slash = strrchr(text_or(text, ""), '/');

    return slash ? slash + 1 : text_or(text, "");
}

char *ecs_name_in(const char *id)
{
    return xstrdup(name_of(id));
}

json_t *ecs_normal_name(json_t *value)
{
    return json_string(name_of(json_string_value(value)));
}

char *ecs_canonical(const struct scope *s)
{
    return xasprintf("%s %s", name_of(text_or(tree_text(s->key, "cluster"), "default")), name_of(s->id));
}

void ecs_list_names(json_t *names, json_t *arn, UNUSED const struct scope *s)
{
    json_array_append_new(names, ecs_normal_name(arn));
}

/* Some settings show only in the primary deployment, so the others are left out, and so are the latest events. */
json_t *ecs_pick_service(json_t *item, UNUSED const struct scope *s)
{
    json_t *copy = json_copy(item), *deployments = tree_get(item, "deployments");
    bool steady = tree_count(deployments) <= 1 && tree_int(item, "runningCount") == tree_int(item, "desiredCount");

    tree_put(copy, "deployments", json_pack("[O*]", tree_find(deployments, "status", "PRIMARY")));
    tree_put(copy, "steady", json_boolean(steady));
    json_object_del(copy, "events");
    return copy;
}

/* ECS reports the ARN of a revision. A family that is named without one is content with any. */
bool ecs_same_definition(json_t *want, json_t *have, UNUSED const struct scope *s)
{
    const char *wanted = name_of(json_string_value(want)), *observed = name_of(json_string_value(have));

    return text_equal(wanted, observed) || (text_starts(observed, wanted) && observed[strlen(wanted)] == ':');
}

/* A namespace's ARN does not hold its name, so the one cannot be checked against the other. */
bool ecs_same_namespace(json_t *want, json_t *have, UNUSED const struct scope *s)
{
    const char *wanted = text_or(json_string_value(want), ""), *observed = text_or(json_string_value(have), "");

    return text_equal(wanted, observed) || (*wanted && !text_starts(wanted, "arn:") && text_starts(observed, "arn:"));
}

json_t *ecs_write_enabled(json_t *value, UNUSED const struct scope *s)
{
    return json_string(json_is_true(value) ? "ENABLED" : "DISABLED");
}

json_t *ecs_write_tags(json_t *tags, UNUSED const struct scope *s)
{
    json_t *pairs = json_array(), *value;
    const char *key;

    json_object_foreach(tags, key, value)
        json_array_append_new(pairs, json_pack("{s:s, s:O}", "key", key, "value", value));
    return pairs;
}
