#include "kinds/ram/hooks.h"

/* RAM adds a type's default permission when the first resource of that type joins a share. */
bool ram_same_permissions(json_t *want, json_t *have, const struct scope *s)
{
    json_t *arn;

    TREE_EACH(arn, want)
        if (!tree_find(have, "", json_string_value(arn)))
            return false;
    TREE_EACH(arn, have) {
        json_t *permission = tree_find(tree_get(s->raw, "permissions"), "arn", json_string_value(arn));

        if (!tree_find(want, "", json_string_value(arn)) && !tree_true(permission, "isResourceTypeDefault"))
            return false;
    }
    return true;
}

json_t *ram_read_share_id(json_t *found, UNUSED const struct scope *s)
{
    const char *slash = strrchr(text_or(json_string_value(found), ""), '/');

    return slash ? json_sprintf("rs-%s", slash + 1) : NULL;
}
