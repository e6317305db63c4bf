#include "kinds/s3/setting.h"

bool s3_is_left(const struct scope *s)
{
    FIELD_EACH(field, s->kind->fields)
        if ((field->flags & FIELD_KEY) && !text_empty(tree_text(s->want, field->name)) &&
            !tree_is(s->key, field->name, tree_text(s->want, field->name)))
            return true;
    return false;
}

/* Whether @want says anything of @member, or of a field that excludes it. */
static bool is_spoken_for(const struct field *member, const json_t *want, const struct scope *s)
{
    FIELD_EACH(field, s->kind->fields)
        if ((field == member || text_is(member->group, field->group)) && tree_get(want, field->name))
            return true;
    return false;
}

int s3_plan_rewrite(const struct scope *s, json_t **call, struct error *err)
{
    json_auto_t *whole = json_copy(s->want);
    struct scope filled = *s;

    if (s3_is_left(s))
        return PLAN_NOTHING;
    FIELD_EACH(field, s->kind->fields)
        if (!s->fresh && field->type != FIELD_SECRET && !is_spoken_for(field, whole, s))
            tree_put(whole, field->name, json_incref(tree_get(s->have, field->name)));
    filled.want = whole;
    *call = call_create(&filled, NULL, err);
    return *call ? PLAN_CALL : -1;
}

int s3_rewrite_setting(const struct scope *s, UNUSED const struct change *change, json_t **call, struct error *err)
{
    return s3_plan_rewrite(s, call, err);
}

json_t *s3_parse_setting_id(const char *text)
{
    size_t length = strcspn(text, ",");

    return length ? json_pack("{s:s%}", "bucket", text, length) : NULL;
}

/* Upstream's external names are "BUCKET[,OWNER][,ACL]". */
json_t *s3_read_setting_id(UNUSED json_t *found, const struct scope *s)
{
    const char *owner = text_or(tree_text(s->want, "expectedBucketOwner"), "");
    const char *acl = text_or(tree_text(s->want, "acl"), "");

    return tree_sprintf("%s%s%s%s%s", s->id, *owner ? "," : "", owner, *acl ? "," : "", acl);
}
