#include "common/engine/listing.h"
#include "kinds/kms/hooks.h"

#define PREFIX "alias/"

/* Without its first prefix, alias/alias/NAME would name another alias. */
char *kms_alias_name_in(const char *id)
{
    return xstrdup(text_starts(id, PREFIX) && !text_starts(id, PREFIX PREFIX) ? id + strlen(PREFIX) : id);
}

/* An external name may have the prefix or not. */
json_t *kms_alias_parse_id(const char *text)
{
    return json_pack("{s:s+}", "aliasName", text_starts(text, PREFIX) ? "" : PREFIX, text);
}

int kms_alias_shape_create(json_t *params, const struct scope *s, UNUSED struct error *err)
{
    json_auto_t *key = kms_alias_parse_id(s->id);

    return json_object_set(params, "AliasName", tree_get(key, "aliasName"));
}

static bool is_reserved(const json_t *alias)
{
    return text_starts(tree_text(alias, "AliasName"), PREFIX "aws/");
}

void kms_alias_add_own(json_t *names, json_t *item, UNUSED const struct scope *s)
{
    AUTO_FREE char *name = kms_alias_name_in(tree_text(item, "AliasName"));

    listing_add(names, json_string(name), is_reserved(item) ? LISTING_AWS : NULL);
}

/* The alias, as a listing has it, from its key. */
json_t *kms_pick_alias(json_t *key, const struct scope *s)
{
    const char *name = tree_text(s->key, "aliasName");

    return json_pack("{s:s, s:o, s:O*}", "AliasName", name, "AliasArn",
                     tree_sprintf("arn:%s:kms:%s:%s:%s", tree_text(s->names, "partition"), s->region, s->account, name),
                     "TargetKeyId", tree_get(key, "KeyId"));
}
