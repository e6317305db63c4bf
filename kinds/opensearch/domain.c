#include "common/engine/diff.h"
#include "kinds/opensearch/hooks.h"

#define MASTER "advancedSecurityOptions.masterUserOptions"

/* A domain that has gone dual-stack cannot go back. */
json_t *opensearch_fixed_if_ipv4(json_t *value, UNUSED const json_t *want)
{
    return tree_is(value, "", "ipv4") ? json_incref(value) : NULL;
}

/* AWS adds options of its own. */
bool opensearch_same_options(json_t *want, json_t *have, UNUSED const struct scope *s)
{
    const char *key;
    json_t *value;

    json_object_foreach(want, key, value)
        if (!tree_equal(value, json_object_get(have, key)))
            return false;
    return true;
}

/* The call that turns encryption on also chooses the key. */
bool opensearch_same_key(json_t *want, json_t *have, const struct scope *s)
{
    return !tree_true(s->have, "encryptAtRest.enabled") || same_kms_key(want, have, s);
}

static const char *master_in(const json_t *options)
{
    return text_or(tree_text(options, "masterUserArn"), tree_text(options, "masterUserName"));
}

/* AWS does not tell who the master user is, so progress has the one that was last sent. */
bool opensearch_same_master(json_t *want, json_t *have, const struct scope *s)
{
    const char *sent = tree_text(s->progress, "master"), *wanted = master_in(want);

    if (!tree_true(s->have, "advancedSecurityOptions.enabled"))
        return !tree_true(s->want, "advancedSecurityOptions.enabled");
    return (!sent || !wanted || text_equal(sent, wanted)) && diff_same_item(kind_field(s->kind, MASTER), want, have, s);
}

/* A domain that was imported is taken to have the master user of its first spec. */
int opensearch_assume_master(const struct scope *s, UNUSED json_t **call, UNUSED struct error *err)
{
    if (!tree_get(s->progress, "master"))
        tree_put_text(s->progress, "master", text_or(master_in(tree_get(s->want, MASTER)), "nobody in the spec"));
    return PLAN_NOTHING;
}

/* AWS has a map by type of log, and goes on listing those that were turned off. */
json_t *opensearch_read_logs(json_t *found, UNUSED const struct scope *s)
{
    json_t *logs = json_array(), *log;
    const char *type;

    json_object_foreach(tree_item(found, 0), type, log)
        if (tree_true(log, "Enabled"))
            json_array_append_new(logs,
                                  json_pack("{s:s, s:b, s:s*}", "logType", type, "enabled", true,
                                            "cloudwatchLogGroupArn", tree_text(log, "CloudWatchLogsLogGroupArn")));
    return logs;
}

/* A type that a request leaves out stays as it is. */
json_t *opensearch_write_logs(json_t *value, const struct scope *s)
{
    json_t *logs = json_object(), *log;

    TREE_EACH(log, tree_get(s->have, "logPublishingOptions"))
        json_object_set_new(logs, tree_text(log, "logType"), json_pack("{s:b}", "Enabled", false));
    TREE_EACH(log, value)
        json_object_set_new(logs, tree_text(log, "logType"),
                            json_pack("{s:b, s:s*}", "Enabled", !json_is_false(tree_get(log, "enabled")),
                                      "CloudWatchLogsLogGroupArn", tree_text(log, "cloudwatchLogGroupArn")));
    return logs;
}

bool opensearch_same_logs(json_t *want, json_t *have, UNUSED const struct scope *s)
{
    size_t enabled = 0;
    json_t *log;

    TREE_EACH(log, want) {
        json_t *present = tree_find(have, "logType", text_or(tree_text(log, "logType"), ""));

        if (json_is_false(tree_get(log, "enabled")))
            continue;
        if (!tree_is(present, "cloudwatchLogGroupArn", text_or(tree_text(log, "cloudwatchLogGroupArn"), "")))
            return false;
        enabled++;
    }
    return enabled == tree_count(have);
}

int opensearch_shape_create(json_t *params, UNUSED const struct scope *s, UNUSED struct error *err)
{
    json_t *endpoint = tree_get(params, "DomainEndpointOptions");
    json_t *security = tree_get(params, "AdvancedSecurityOptions");

    /* A spec may name the master user ahead of turning access control on. */
    if (!tree_true(security, "Enabled"))
        json_object_del(security, "MasterUserOptions");
    /* Upstream's default differs from AWS's. */
    if (endpoint && !tree_get(endpoint, "EnforceHTTPS"))
        tree_put(endpoint, "EnforceHTTPS", json_true());
    return 0;
}

int opensearch_shape_update(json_t *params, const struct scope *s, UNUSED struct error *err)
{
    json_t *security = tree_get(params, "AdvancedSecurityOptions");
    json_t *internal = tree_get(security, "InternalUserDatabaseEnabled");

    json_object_set(tree_get(params, "EncryptionAtRestOptions"), "KmsKeyId",
                    tree_get(s->want, "encryptAtRest.kmsKeyId"));
    if (tree_is(params, "IPAddressType", "ipv4"))
        json_object_del(params, "IPAddressType");
    /* To send the master user again would undo a password that was changed in the cluster. */
    if (diff_same(kind_field(s->kind, MASTER), tree_get(s->want, MASTER), tree_get(s->have, MASTER), s) &&
        json_is_true(internal) == tree_true(s->have, "advancedSecurityOptions.internalUserDatabaseEnabled"))
        json_object_del(security, "MasterUserOptions");
    return 0;
}
