/* A grant carries no tag, and its name need not be unique. So all its fields together are its key. */
#include "common/engine/decode.h"
#include "common/engine/diff.h"
#include "kinds/kms/hooks.h"

/* The key's part may be an ARN, with colons of its own. */
json_t *kms_parse_grant(const char *text)
{
    const char *colon = strrchr(text, ':');

    return colon ? json_pack("{s:s%, s:s}", "keyId", text, (size_t)(colon - text), "grantId", colon + 1) : NULL;
}

char *kms_grant_canonical(const struct scope *s)
{
    return after_colon(s->id);
}

json_t *kms_pick_grant(json_t *item, const struct scope *s)
{
    json_auto_t *have = decode_fields(s->kind->fields, item, s, &(struct error){ 0 });

    FIELD_EACH(field, s->kind->fields) {
        json_t *wanted = tree_get(s->key, field->name), *listed = tree_get(have, field->name);

        if (!(field->flags & FIELD_KEY) || (field->flags & FIELD_STATUS))
            continue;
        if (!diff_same(field, wanted, listed, s) || (!wanted && !tree_is_zero(tree_item(listed, 0))))
            return NULL;
    }
    return json_pack("{s:o}", "GrantId",
                     tree_sprintf("%s:%s", tree_text(s->key, "keyId"), text_or(tree_text(item, "GrantId"), "")));
}
