/* Rules and templates are named by a prefix, and to ECR "team" and "team/" are the same one. */
#include "kinds/ecr/hooks.h"

static char *without_slash(const char *prefix)
{
    return xstrndup(prefix, strlen(prefix) - text_ends(prefix, "/"));
}

char *ecr_canonical_prefix(const struct scope *s)
{
    return without_slash(s->id);
}

json_t *ecr_pick_by_prefix(json_t *item, const struct scope *s)
{
    const char *prefix = text_or(tree_text(item, "ecrRepositoryPrefix"), text_or(tree_text(item, "prefix"), ""));
    AUTO_FREE char *found = without_slash(prefix);
    AUTO_FREE char *wanted = without_slash(s->id);

    return text_equal(found, wanted) ? json_incref(item) : NULL;
}

json_t *ecr_normal_prefix(json_t *value)
{
    AUTO_FREE char *prefix = without_slash(text_or(json_string_value(value), "ROOT"));

    return json_string(prefix);
}
