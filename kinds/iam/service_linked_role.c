/* The service chooses a role's name, and IAM adds an underscore and the custom suffix. */
#include "kinds/iam/hooks.h"

json_t *iam_read_suffix(json_t *name, UNUSED const struct scope *s)
{
    const char *underscore = strchr(text_or(json_string_value(name), ""), '_');

    return underscore ? json_string(underscore + 1) : NULL;
}

/* The auto-scaling services have one role for each principal, whose name has an ending of their own. */
json_t *iam_pick_linked_role(json_t *item, const struct scope *s)
{
    const char *service = text_or(tree_text(s->key, "awsServiceName"), "");
    json_auto_t *suffix = iam_read_suffix(tree_get(item, "RoleName"), s);
    bool single = strstr(service, ".application-autoscaling.") || text_starts(service, "autoscaling-plans.");

    return single || tree_equal(suffix, tree_get(s->key, "customSuffix")) ? json_incref(item) : NULL;
}
