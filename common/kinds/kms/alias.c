#include "common/kinds/kms/kms.h"

#define PREFIX "alias/"

static char *name_in(const char *id)
{
    return xstrdup(text_starts(id, PREFIX) ? id + strlen(PREFIX) : id);
}

/* An external name may have the prefix or not. */
static json_t *parse_id(const char *text)
{
    return json_pack("{s:s+}", "aliasName", text_starts(text, PREFIX) ? "" : PREFIX, text);
}

static int shape_create(json_t *params, const struct scope *s, UNUSED struct error *err)
{
    json_auto_t *key = parse_id(s->id);

    return json_object_set(params, "AliasName", tree_get(key, "aliasName"));
}

static bool is_reserved(const json_t *alias)
{
    return text_starts(tree_text(alias, "AliasName"), PREFIX "aws/");
}

static int before_delete(const struct scope *s, UNUSED json_t **call, UNUSED struct error *err)
{
    return is_reserved(s->raw) ? PLAN_RELEASE : PLAN_NOTHING;
}

static void add_own(json_t *names, json_t *item, UNUSED const struct scope *s)
{
    AUTO_FREE char *name = name_in(tree_text(item, "AliasName"));

    if (name && !is_reserved(item))
        json_array_append_new(names, json_string(name));
}

static const struct update retarget = { { "UpdateAlias", "AliasName={raw.AliasName}", OP_IDEMPOTENT } };

static const struct field fields[] = {
    REGION_FIELD,
    { "id", FIELD_STRING, FIELD_STATUS, "The alias's name, with alias/ before it.", .path = "AliasName" },
    { "arn", FIELD_STRING, FIELD_STATUS, "The alias's ARN.", .path = "AliasArn" },
    { "targetKeyId", FIELD_STRING, FIELD_NEEDED, "The id or ARN of the key that it stands for.", .update = &retarget,
      .ref = "Key.kms.aws.upbound.io", .normal = kms_normal_key },
    { "targetKeyArn", FIELD_STRING, FIELD_STATUS, "That key's ARN.",
      .text = "arn:{partition}:kms:{region}:{account}:key/{raw.TargetKeyId}" },
    { 0 },
};

const struct kind kms_alias = {
    KMS_KIND("Alias", "aliases"),
    .doc = "A name for a key. The external name is that name, with or without alias/ before it.",
    .fields = fields,
    .identity = ID_NAMED,
    .name_in = name_in,
    .parse_id = parse_id,
    .observe = { { "ListAliases", "Limit:=100" }, .list = "Aliases", .value = "{key.aliasName}", .match = "AliasName" },
    .listing = { .add = add_own },
    .create = { "CreateAlias", .shape = shape_create },
    .delete = { "DeleteAlias", "AliasName={raw.AliasName}", .gone = "NotFoundException" },
    .before_delete = before_delete,
};
