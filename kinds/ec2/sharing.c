/* The ids of the permissions on snapshots and images. Each starts with its parent's id, which has a dash of its own. */
#include "kinds/ec2/ec2.h"

/* The last has no word, and so takes what the others leave. */
static const struct {
    const char *field, *member, *word;
} grantees[] = {
    { "group", "group", "group-" },
    { "organizationArn", "organizationArn", "org-" },
    { "organizationalUnitArn", "organizationalUnitArn", "ou-" },
    { "accountId", "userId", "" },
};

/* A new key with the id at the start of @text as its @field, or NULL. Sets @rest to what follows that id's dash. */
static json_t *parent_key(const char *text, const char *prefix, const char *field, const char **rest)
{
    const char *dash = text_starts(text, prefix) ? strchr(text + strlen(prefix), '-') : NULL;

    if (!dash || !dash[1])
        return NULL;
    *rest = dash + 1;
    return json_pack("{s:s%}", field, text, (size_t)(dash - text));
}

json_t *ec2_parse_volume_permission(const char *text)
{
    const char *account = NULL;
    json_t *key = parent_key(text, "snap-", "snapshotId", &account);

    if (key)
        tree_put_text(key, "accountId", account);
    return key;
}

json_t *ec2_parse_launch_permission(const char *text)
{
    const char *rest = NULL;
    json_t *key = parent_key(text, "ami-", "imageId", &rest);
    size_t i = 0;

    if (!key)
        return NULL;
    while (*grantees[i].word && !text_starts(rest, grantees[i].word))
        i++;
    tree_put_text(key, grantees[i].field, rest + strlen(grantees[i].word));
    return key;
}

/* @values is a key, or with @from_aws an item of a reply. */
static char *permission_id(const char *image, const json_t *values, bool from_aws)
{
    for (size_t i = 0; !text_empty(image) && i < ARRAY_LEN(grantees); i++) {
        const char *grantee = tree_text(values, from_aws ? grantees[i].member : grantees[i].field);

        if (!text_empty(grantee))
            return xasprintf("%s-%s%s", image, grantees[i].word, grantee);
    }
    return NULL;
}

char *ec2_launch_permission_id(const json_t *key)
{
    return permission_id(tree_text(key, "imageId"), key, false);
}

json_t *ec2_pick_launch_permission(json_t *item, const struct scope *s)
{
    AUTO_FREE char *id = permission_id(tree_text(s->key, "imageId"), item, true);

    return text_is(id, s->id) ? json_incref(item) : NULL;
}

void ec2_add_launch_permission(json_t *names, json_t *item, const struct scope *s)
{
    AUTO_FREE char *id = permission_id(s->id, item, true);

    if (id)
        json_array_append_new(names, json_string(id));
}
