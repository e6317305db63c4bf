#include "kinds/kms/hooks.h"

int kms_note_primary_region(const struct scope *s, UNUSED json_t **call, struct error *err)
{
    const char *arn = text_or(tree_text(s->key, "primaryKeyArn"), "");
    json_auto_t *parts = tree_split(arn, ":");

    if (!tree_is(parts, "0", "arn") || !text_starts(tree_text(parts, "5"), "key/mrk-"))
        return error_set(err, ERR_INVALID, "primaryKeyArn is \"%s\", and must be the ARN of a multi-Region key", arn);
    if (tree_is(parts, "3", s->region))
        return error_set(err, ERR_INVALID, "the primary key is in %s, so its replica needs another region", s->region);
    tree_put_text(s->progress, "primaryRegion", tree_text(parts, "3"));
    return PLAN_NOTHING;
}

int kms_shape_bare_id(json_t *params, UNUSED const struct scope *s, UNUSED struct error *err)
{
    tree_put(params, "KeyId", normal_kms_key(tree_get(params, "KeyId")));
    return 0;
}
