/* A broker's users, as objects of their own and as its field. */
#include "common/engine/diff.h"
#include "common/engine/template.h"
#include "kinds/mq/hooks.h"

/* A change of a user waits for the broker's next reboot, and counts as made. */
json_t *mq_user_after_reboot(json_t *item, UNUSED const struct scope *s)
{
    json_t *pending = tree_get(item, "pending");

    if (tree_is(pending, "pendingChange", "DELETE"))
        return NULL;
    json_t *user = json_copy(item);

    if (pending)
        json_object_set(user, "inForce", item);
    json_object_set(user, "consoleAccess", tree_get(pending, "consoleAccess"));
    json_object_set(user, "groups", tree_get(pending, "groups"));
    return user;
}

/* A user whose creation is pending has nothing in force, not even its name. */
json_t *mq_user_in_force(const json_t *raw)
{
    if (!tree_is(raw, "pending.pendingChange", "CREATE"))
        return json_incref(tree_get(raw, "inForce"));
    return json_pack("{s:O*, s:O}", "brokerId", tree_get(raw, "brokerId"), "pending", tree_get(raw, "pending"));
}

/* The external name is the user's name alone, which another broker may have too. */
char *mq_user_canonical(const struct scope *s)
{
    return xasprintf("%s %s", text_or(tree_text(s->key, "brokerId"), ""), text_or(tree_text(s->key, "username"), ""));
}

/* Takes @params. */
static int plan_for(const struct op *op, json_t *user, json_t *params, const struct scope *s, json_t **call,
                    struct error *err)
{
    json_auto_t *names = template_names(s, "name", tree_get(user, "username"));
    struct scope named = *s;

    named.names = names;
    tree_put(s->progress, "staged", json_true());
    return call_plan(op, params, &named, call, err);
}

/* What the spec does not name stays as it is, and so does a password that has not changed. */
static json_t *user_params(const struct field *list, const json_t *wanted, const json_t *present)
{
    json_t *params = json_object(), *password = tree_get(wanted, "passwordSecretRef");

    FIELD_EACH(field, list->fields) {
        json_auto_t *asked = diff_asked(field, wanted);

        if (text_among(field->name, "consoleAccess groups replicationUser"))
            json_object_set(params, field->name, asked ? asked : tree_get(present, field->name));
    }
    if (!tree_equal(password, tree_get(present, "passwordSecretRef")))
        json_object_set(params, "password", password);
    return params;
}

int mq_plan_users(const struct scope *s, const struct change *change, json_t **call, struct error *err)
{
    json_auto_t *missing = diff_missing(change->field, change->want, change->have, s);
    json_t *wanted = json_array_get(missing, 0), *present;

    if (wanted) {
        present = tree_find(change->have, "username", text_or(tree_text(wanted, "username"), ""));
        return plan_for(present ? CALL("UpdateUser") : CALL("CreateUser"), wanted,
                        user_params(change->field, wanted, present), s, call, err);
    }
    /* While a new broker is set up, initProvider's users are wanted too, and User objects may have added theirs. */
    TREE_EACH(present, s->fresh ? NULL : change->have)
        if (!tree_find(change->want, "username", text_or(tree_text(present, "username"), "")))
            return plan_for(CALL("DeleteUser"), present, NULL, s, call, err);
    return PLAN_NOTHING;
}
