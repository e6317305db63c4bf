#include "common/engine/diff.h"
#include "kinds/lambda/hooks.h"

/* Lambda keeps a block that an update leaves out, and removes one that is empty. */
static const struct {
    const char *field, *parameter;
} removable[] = {
    { "scalingConfig", "ScalingConfig" },
    { "provisionedPollerConfig", "ProvisionedPollerConfig" },
    { "amazonManagedKafkaEventSourceConfig.schemaRegistryConfig",
      "AmazonManagedKafkaEventSourceConfig.SchemaRegistryConfig" },
    { "selfManagedKafkaEventSourceConfig.schemaRegistryConfig",
      "SelfManagedKafkaEventSourceConfig.SchemaRegistryConfig" },
};

int lambda_shape_removals(json_t *params, const struct scope *s, UNUSED struct error *err)
{
    for (size_t i = 0; i < ARRAY_LEN(removable); i++) {
        const char *path = removable[i].field;

        if (!tree_get(params, removable[i].parameter) &&
            !diff_same(kind_field(s->kind, path), tree_get(s->want, path), tree_get(s->have, path), s))
            tree_put(params, removable[i].parameter, json_object());
    }
    return 0;
}

/* The spec joins each list of brokers with commas. */
json_t *lambda_write_endpoints(json_t *value, UNUSED const struct scope *s)
{
    json_t *lists = json_object(), *text;
    const char *type;

    json_object_foreach(value, type, text)
        json_object_set_new(lists, type, tree_split(text_or(json_string_value(text), ""), ","));
    return lists;
}

json_t *lambda_read_endpoints(json_t *found, UNUSED const struct scope *s)
{
    json_t *texts = found ? json_object() : NULL, *list, *broker;
    const char *type;

    json_object_foreach(found, type, list) {
        CLEANUP(buffer_free) struct buffer text = { 0 };

        TREE_EACH(broker, list)
            buffer_printf(&text, "%s%s", text.length ? "," : "", text_or(json_string_value(broker), ""));
        json_object_set_new(texts, type, json_string(text_or(text.data, "")));
    }
    return texts;
}

static json_t *as_sets(json_t *endpoints)
{
    json_auto_t *lists = lambda_write_endpoints(endpoints, NULL);
    json_t *sets = json_object(), *list, *broker;
    const char *type;

    json_object_foreach(lists, type, list) {
        json_t *set = json_object();

        TREE_EACH(broker, list)
            json_object_set_new(set, json_string_value(broker), json_true());
        json_object_set_new(sets, type, set);
    }
    return sets;
}

/* Lambda sorts the brokers. */
bool lambda_same_endpoints(json_t *want, json_t *have, UNUSED const struct scope *s)
{
    json_auto_t *wanted = as_sets(want), *observed = as_sets(have);

    return tree_equal(wanted, observed);
}
