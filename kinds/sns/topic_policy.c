/* A topic cannot be without a policy, so the default stands for none. */
#include "kinds/sns/hooks.h"

static bool has_default_policy(const struct scope *s)
{
    json_auto_t *none = json_string("");

    return sns_same_policy(none, tree_get(s->raw, "Policy"), s);
}

int sns_restore_policy(const struct scope *s, json_t **call, struct error *err)
{
    if (has_default_policy(s))
        return PLAN_NOTHING;
    return call_plan(CALL("SetTopicAttributes"), json_pack("{s:o}", "AttributeValue", sns_write_policy(NULL, s)), s,
                     call, err);
}

void sns_add_own_policy(json_t *names, json_t *reply, const struct scope *s)
{
    json_auto_t *attributes = sns_pick_attributes(reply, s);
    struct scope topic = *s;

    topic.raw = attributes;
    if (!has_default_policy(&topic))
        json_array_append_new(names, json_string(s->id));
}
