#include "kinds/ssm/hooks.h"

#include "common/engine/diff.h"

enum { MOST_ACCOUNTS = 20 }; /* in one call */

/* The wanted version exists already if the reply to its update was lost, or if somebody has moved the default back. */
int ssm_promote_matching_version(const struct scope *s, json_t **call, struct error *err)
{
    json_t *latest = tree_get(s->raw, "latest"), *content = tree_get(s->want, "content");
    const char *name = tree_text(s->want, "versionName");

    if (!latest || !content || !diff_same(kind_field(s->kind, "content"), content, tree_get(latest, "Content"), s) ||
        (name && !tree_is(latest, "VersionName", name)))
        return PLAN_NOTHING;
    if (text_among(tree_text(latest, "Status"), "Creating Updating"))
        return PLAN_WAIT;
    if (tree_is(latest, "Status", "Failed"))
        return error_set(err, ERR_INVALID, "AWS could not make the new version: %s",
                         text_or(tree_text(latest, "StatusInformation"), "it gave no reason"));
    return call_plan(CALL("UpdateDocumentDefaultVersion"), NULL, s, call, err);
}

/* A version that differs only in its attachments leaves no difference to lead to its promotion. */
int ssm_promote_made_version(const struct scope *s, json_t **call, struct error *err)
{
    const char *made = tree_text(s->progress, "made");

    if (tree_is(s->raw, "DefaultVersion", made))
        json_object_del(s->progress, "made");
    else if (tree_is(s->raw, "LatestVersion", made))
        return ssm_promote_matching_version(s, call, err);
    return PLAN_NOTHING;
}

/* A new array. AWS reports All in lower case. */
static json_t *accounts_in(const json_t *permissions)
{
    AUTO_FREE char *text = text_lower(text_or(tree_text(permissions, "account_ids"), ""));

    return tree_split(text, ",");
}

int ssm_check_sharing(const json_t *want, const char *name, struct error *err)
{
    json_t *given = tree_get(want, name);

    if (json_object_size(given) &&
        (json_object_size(given) != 2 || !tree_is(given, "type", "Share") || !tree_get(given, "account_ids")))
        return error_set(err, ERR_INVALID, "%s has two keys: type, which is Share, and account_ids", name);
    return 0;
}

json_t *ssm_read_sharing(UNUSED json_t *found, const struct scope *s)
{
    CLEANUP(buffer_free) struct buffer joined = { 0 };
    json_t *account;

    TREE_EACH(account, tree_get(s->raw, "shared"))
        buffer_printf(&joined, "%s%s", joined.length ? "," : "", text_or(json_string_value(account), ""));
    return joined.length ? json_pack("{s:s, s:s}", "type", "Share", "account_ids", joined.data) : NULL;
}

/* A new array of the first accounts of @permissions that @others lacks. */
static json_t *beyond(const json_t *permissions, const json_t *others)
{
    json_auto_t *own = accounts_in(permissions), *theirs = accounts_in(others);
    json_t *found = json_array(), *account;

    TREE_EACH(account, own)
        if (!tree_find(theirs, "", json_string_value(account)) && json_array_size(found) < MOST_ACCOUNTS)
            json_array_append(found, account);
    return found;
}

bool ssm_same_sharing(json_t *want, json_t *have, UNUSED const struct scope *s)
{
    json_auto_t *added = beyond(want, have), *removed = beyond(have, want);

    return !json_array_size(added) && !json_array_size(removed);
}

/* Removals go first, since a document cannot be both public and shared with some. */
static int share(const json_t *want, const struct scope *s, json_t **call, struct error *err)
{
    json_t *have = tree_get(s->have, "permissions");
    json_auto_t *added = beyond(want, have), *removed = beyond(have, want);
    bool removing = json_array_size(removed) > 0;

    if (!removing && !json_array_size(added))
        return PLAN_NOTHING;
    return call_plan(
        CALL("ModifyDocumentPermission"),
        json_pack("{s:O}", removing ? "AccountIdsToRemove" : "AccountIdsToAdd", removing ? removed : added), s, call,
        err);
}

int ssm_plan_sharing(const struct scope *s, const struct change *change, json_t **call, struct error *err)
{
    return share(change->want, s, call, err);
}

/* AWS does not delete a document that is shared. */
int ssm_stop_sharing(const struct scope *s, json_t **call, struct error *err)
{
    return share(NULL, s, call, err);
}
