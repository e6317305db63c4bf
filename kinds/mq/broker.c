#include "kinds/mq/hooks.h"

/* Where a reply has what the next reboot brings, and what that takes the place of. */
static const struct {
    const char *coming, *present;
} held_back[] = {
    { "pendingAuthenticationStrategy", "authenticationStrategy" },
    { "pendingDataReplicationMode", "dataReplicationMode" },
    { "pendingEngineVersion", "engineVersion" },
    { "pendingHostInstanceType", "hostInstanceType" },
    { "pendingLdapServerMetadata", "ldapServerMetadata" },
    { "pendingSecurityGroups", "securityGroups" },
    { "configurations.pending", "configurations.current" },
};

json_t *mq_broker_pending(const json_t *raw)
{
    json_auto_t *after = tree_copy(raw);
    json_t *user;

    for (size_t i = 0; i < ARRAY_LEN(held_back); i++)
        if (!tree_is_zero(tree_get(raw, held_back[i].coming)))
            tree_put(after, held_back[i].present, tree_copy(tree_get(raw, held_back[i].coming)));
    json_object_update(tree_get(after, "logs"), tree_get(raw, "logs.pending"));
    json_array_clear(tree_get(after, "accounts"));
    TREE_EACH(user, tree_get(raw, "accounts"))
        json_array_append_new(tree_get(after, "accounts"), mq_user_after_reboot(user, NULL));
    return tree_equal(after, raw) ? NULL : TAKE(after);
}

/* The note is stored before the call is sent, so a lost reply does not lose the reboot. */
int mq_plan_staged(const struct scope *s, const struct change *change, json_t **call, struct error *err)
{
    tree_put(s->progress, "staged", json_true());
    return call_plan(&change->update->op, call_changes(s, change), s, call, err);
}

static bool awaits_reboot(const json_t *raw)
{
    json_auto_t *after = mq_broker_pending(raw), *users = tree_collect(raw, "users.pendingChange");

    return after || json_array_size(users);
}

/* What only others have staged, AWS's own upgrades included, is no reason to interrupt the broker. */
int mq_reboot(const struct scope *s, json_t **call, struct error *err)
{
    bool due = tree_true(s->progress, "reshared") || (tree_true(s->progress, "staged") && awaits_reboot(s->raw));

    if (due && tree_true(s->want, "applyImmediately"))
        return call_plan(CALL("RebootBroker"), NULL, s, call, err);
    json_object_del(s->progress, "reshared");
    if (!due)
        json_object_del(s->progress, "staged");
    return PLAN_NOTHING;
}

/* From ActiveMQ 5.18 and RabbitMQ 3.13 on, AWS chooses the patch level of a broker with automatic upgrades. */
static bool aws_chooses_patch(const json_t *want)
{
    AUTO_FREE char *engine = text_lower(tree_text(want, "engineType"));
    json_auto_t *parts = tree_split(tree_text(want, "engineVersion"), ".");
    long major = strtol(text_or(tree_text(parts, "0"), "0"), NULL, 10);
    long minor = strtol(text_or(tree_text(parts, "1"), "0"), NULL, 10);

    if (text_is(engine, "rabbitmq"))
        return major > 3 || (major == 3 && minor >= 13);
    return major > 5 || (major == 5 && minor >= 18);
}

/* An update of such a broker must name no patch level. */
int mq_shape_version(json_t *params, const struct scope *s, UNUSED struct error *err)
{
    json_auto_t *parts = tree_split(tree_text(params, "engineVersion"), ".");

    if (json_array_size(parts) > 2 && tree_true(s->have, "autoMinorVersionUpgrade") && aws_chooses_patch(s->want))
        tree_put(params, "engineVersion", tree_sprintf("%s.%s", tree_text(parts, "0"), tree_text(parts, "1")));
    return 0;
}

/* AWS reports the patch level of a version that names none, and with automatic upgrades it raises that. */
bool mq_same_version(json_t *want, json_t *have, const struct scope *s)
{
    json_auto_t *ours = tree_split(json_string_value(want), "."), *theirs = tree_split(json_string_value(have), ".");
    const char *wanted = tree_text(ours, "2"), *present = text_or(tree_text(theirs, "2"), "0");

    if (!tree_equal(tree_get(ours, "0"), tree_get(theirs, "0")) ||
        !tree_equal(tree_get(ours, "1"), tree_get(theirs, "1")))
        return false;
    if (!wanted || text_equal(wanted, present))
        return true;
    return tree_true(s->have, "autoMinorVersionUpgrade") &&
           (aws_chooses_patch(s->want) || strtol(wanted, NULL, 10) < strtol(present, NULL, 10));
}

json_t *mq_write_switch(json_t *value, UNUSED const struct scope *s)
{
    return json_boolean(tree_is(value, "", "true"));
}

int mq_shape_create(json_t *params, const struct scope *s, UNUSED struct error *err)
{
    json_t *encryption = tree_get(params, "encryptionOptions");

    /* AWS's default is on and upstream's is off, which only the older versions allow. */
    if (!tree_get(params, "autoMinorVersionUpgrade"))
        tree_put(params, "autoMinorVersionUpgrade", json_boolean(aws_chooses_patch(s->want)));
    /* AWS wants to be told whose key it is, even where the request names one. */
    if (encryption && !tree_get(encryption, "useAwsOwnedKey"))
        tree_put(encryption, "useAwsOwnedKey", json_boolean(!tree_get(encryption, "kmsKeyId")));
    return 0;
}

void mq_add_details(json_t *details, UNUSED const json_t *held, const struct scope *s, UNUSED int64_t *again)
{
    json_t *user, *instance, *endpoint;

    TREE_EACH(user, tree_get(s->want, "user")) {
        AUTO_FREE char *name = xasprintf("attribute.user.%zu.password", user_index);

        json_object_set(details, name, tree_get(user, "passwordSecretRef"));
    }
    TREE_EACH(instance, tree_get(s->have, "instances")) {
        AUTO_FREE char *console = xasprintf("instance_%zu_console_url", instance_index);
        AUTO_FREE char *address = xasprintf("instance_%zu_ip_address", instance_index);

        json_object_set_new(details, console, json_string(text_or(tree_text(instance, "consoleUrl"), "")));
        json_object_set_new(details, address, json_string(text_or(tree_text(instance, "ipAddress"), "")));
        TREE_EACH(endpoint, tree_get(instance, "endpoints")) {
            AUTO_FREE char *name = xasprintf("instance_%zu_endpoint_%zu", instance_index, endpoint_index);

            json_object_set(details, name, endpoint);
        }
    }
}
