#include "kinds/ssm/hooks.h"

/* AWS wants a rule to have either a delay or a date. */
int ssm_shape_rules(json_t *params, UNUSED const struct scope *s, UNUSED struct error *err)
{
    json_t *rule;

    TREE_EACH(rule, tree_get(params, "ApprovalRules.PatchRules"))
        if (!tree_int(rule, "ApproveAfterDays"))
            tree_put(rule, "ApproveAfterDays", tree_get(rule, "ApproveUntilDate") ? NULL : json_integer(0));
    return 0;
}

/* Patch policies read such a document from S3, with its times as text. */
json_t *ssm_read_baseline_json(UNUSED json_t *found, const struct scope *s)
{
    json_auto_t *baseline = json_copy(s->raw);

    json_object_del(baseline, "tags");
    json_object_del(baseline, "stock");
    json_object_del(baseline, "default");
    tree_put(baseline, "CreatedDate", read_epoch(tree_get(s->raw, "CreatedDate"), s));
    tree_put(baseline, "ModifiedDate", read_epoch(tree_get(s->raw, "ModifiedDate"), s));
    AUTO_FREE char *text = tree_dump(baseline);

    return json_string(text);
}

/* A baseline's ARN equals its id. */
json_t *ssm_normal_baseline(json_t *value)
{
    const char *slash = strrchr(text_or(json_string_value(value), ""), '/');

    return slash ? json_string(slash + 1) : json_incref(value);
}
