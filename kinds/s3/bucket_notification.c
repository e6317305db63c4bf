#include "kinds/s3/hooks.h"

/* Every bucket has this configuration, if only an empty one. EventBridge is on if its empty element is there. */
json_t *s3_notification_with_switch(json_t *item, UNUSED const struct scope *s)
{
    json_t *copy = json_copy(item);

    tree_put(copy, "EventBridge", json_boolean(tree_get(item, "EventBridgeConfiguration")));
    return copy;
}

json_t *s3_write_presence(json_t *value, UNUSED const struct scope *s)
{
    return json_is_true(value) ? json_object() : NULL;
}

json_t *s3_read_value(json_t *rule, UNUSED const struct scope *s)
{
    return json_incref(tree_get(rule, "Value"));
}

static void move_to_rules(json_t *target, const char *member, const char *name, json_t *rules)
{
    if (tree_get(target, member))
        json_array_append_new(rules, json_pack("{s:s, s:O}", "Name", name, "Value", tree_get(target, member)));
    json_object_del(target, member);
}

/* A target's prefix and suffix are items of one list. */
int s3_notification_shape_put(json_t *params, UNUSED const struct scope *s, UNUSED struct error *err)
{
    const char *name;
    json_t *targets, *target;

    json_object_foreach(params, name, targets) {
        TREE_EACH(target, targets) {
            json_auto_t *rules = json_array();

            move_to_rules(target, "FilterPrefix", "prefix", rules);
            move_to_rules(target, "FilterSuffix", "suffix", rules);
            if (json_array_size(rules))
                tree_put(target, "Filter.S3Key.FilterRule", TAKE(rules));
        }
    }
    return 0;
}
