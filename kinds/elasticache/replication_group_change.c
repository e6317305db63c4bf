#include "common/engine/diff.h"
#include "kinds/elasticache/replication_group.h"

#include <ctype.h>

#define GROUP_NODE "node.CacheClusters.CacheCluster"
#define PENDING "PendingModifiedValues"
#define LOGS "LogDeliveryConfigurations.LogDeliveryConfiguration"

/* A Cluster and a global datastore have for themselves what a group has only in its nodes. */
static json_t *node_of(const json_t *raw)
{
    return tree_get(raw, tree_get(raw, "node") ? GROUP_NODE : "");
}

static void take_pending(json_t *to, const json_t *pending, const char *names)
{
    json_auto_t *list = tree_split(names, " ");
    json_t *name;

    TREE_EACH(name, list)
        json_object_set(to, json_string_value(name), tree_get(pending, json_string_value(name)));
}

/* A pending log with no destination is being stopped. */
static json_t *pending_logs(const json_t *raw)
{
    json_auto_t *pending = tree_collect(raw, PENDING ".LogDeliveryConfigurations");
    json_t *logs = json_array(), *log;

    TREE_EACH(log, tree_get(raw, LOGS))
        if (!tree_find(pending, "LogType", tree_text(log, "LogType")))
            json_array_append(logs, log);
    TREE_EACH(log, pending)
        if (tree_get(log, "DestinationType"))
            json_array_append(logs, log);
    return json_pack("{s:o}", "LogDeliveryConfiguration", logs);
}

static json_t *pending_users(const json_t *raw)
{
    json_t *users = tree_collect(raw, PENDING ".UserGroups.UserGroupIdsToAdd"), *user;

    TREE_EACH(user, tree_get(raw, "UserGroupIds"))
        if (!tree_find(tree_get(raw, PENDING ".UserGroups.UserGroupIdsToRemove"), "", json_string_value(user)))
            json_array_append(users, user);
    return users;
}

json_t *elasticache_pending(const json_t *raw)
{
    if (tree_true(raw, "Hurried"))
        return NULL;
    json_t *later = tree_copy(raw), *node = node_of(later);

    take_pending(node, tree_get(node, PENDING),
                 "CacheNodeType EngineVersion NumCacheNodes TransitEncryptionEnabled TransitEncryptionMode");
    take_pending(node, tree_get(raw, PENDING), "TransitEncryptionEnabled TransitEncryptionMode");
    take_pending(later, tree_get(raw, PENDING), "ClusterMode");
    json_object_set(later, "AutomaticFailover", tree_get(raw, PENDING ".AutomaticFailoverStatus"));
    tree_put(later, "LogDeliveryConfigurations", pending_logs(raw));
    tree_put(later, "UserGroupIds", pending_users(raw));
    return later;
}

/* The new parameters of the fields that share the change's update and differ. AWS refuses some values that it has. */
static json_t *differing(const struct change *change, const struct scope *s)
{
    json_t *params = json_object();

    FIELD_EACH(field, s->kind->fields) {
        json_t *want = tree_get(s->want, field->name);
        AUTO_FREE char *usual = xasprintf("%c%s", toupper((unsigned char)field->name[0]), field->name + 1);

        if (field->update == change->update && !diff_same(field, want, tree_get(s->have, field->name), s))
            tree_put(params, text_or(field->param, usual), call_encode(field, want, s));
    }
    return params;
}

int elasticache_plan_settings(const struct scope *s, const struct change *change, json_t **call, struct error *err)
{
    json_t *params = differing(change, s);
    const json_t *primary =
        tree_find(tree_get(s->raw, "NodeGroups.NodeGroup." GROUP_MEMBERS), "CurrentRole", "primary");
    const char *topic = tree_text(params, "NotificationTopicArn");

    if (topic)
        tree_put_text(params, "NotificationTopicStatus", *topic ? "active" : "inactive");
    if (text_empty(topic))
        json_object_del(params, "NotificationTopicArn");
    /* Without shards, the first snapshot needs a node to be taken from. */
    if (tree_int(params, "SnapshotRetentionLimit") && !tree_int(s->have, "snapshotRetentionLimit") &&
        !tree_true(s->have, "clusterEnabled"))
        tree_put_text(params, "SnapshottingClusterId", tree_text(primary, "CacheClusterId"));
    return call_plan(&change->update->op, params, s, call, err);
}

/* The first part in which version @a differs from @b, from 1, and negative if it is the lower. "6.x" ends at its x. */
static int compare_versions(const char *a, const char *b)
{
    for (int part = 1; a && b && isdigit((unsigned char)*a) && isdigit((unsigned char)*b); part++) {
        char *a_end, *b_end;
        long left = strtol(a, &a_end, 10), right = strtol(b, &b_end, 10);

        if (left != right)
            return left < right ? -part : part;
        a = a_end + (*a_end == '.');
        b = b_end + (*b_end == '.');
    }
    return 0;
}

bool elasticache_same_version(json_t *want, json_t *have, const struct scope *s)
{
    int order = compare_versions(json_string_value(want), json_string_value(have));

    if (!have || !isdigit((unsigned char)*text_or(json_string_value(want), "")))
        return false;
    return !order || (order < -1 && tree_is(s->have, "autoMinorVersionUpgrade", "true"));
}

int elasticache_plan_engine(const struct scope *s, const struct change *change, json_t **call, struct error *err)
{
    json_auto_t *params = differing(change, s);
    const char *version = tree_text(params, "EngineVersion");
    const char *running = tree_text(node_of(s->raw), "EngineVersion");

    /* AWS does not list the engine and the parameter group that wait with a version. */
    if (!version && tree_get(node_of(s->raw), PENDING ".EngineVersion") && !tree_true(s->raw, "Hurried"))
        return PLAN_NOTHING;
    if (compare_versions(version, running) < 0)
        return error_set(err, ERR_INVALID,
                         "engineVersion is %s in AWS and %s in the spec, and cannot be lowered: raise or remove it",
                         running, version);
    if (tree_get(params, "Engine") && !version)
        return error_set(err, ERR_MISSING, "another engine needs its own engineVersion");
    if (version && !tree_get(params, "Engine"))
        json_object_set(params, "Engine", tree_get(s->have, "engine"));
    return call_plan(&change->update->op, TAKE(params), s, call, err);
}

/* Failover needs a replica, so it is switched on after the first is added, and off before the last is removed. */
int elasticache_plan_failover(const struct scope *s, const struct change *change, json_t **call, struct error *err)
{
    bool growing = tree_int(s->want, "numCacheClusters") > 1 || tree_int(s->want, "replicasPerNodeGroup") > 0;

    if (json_is_true(change->want) && growing && !tree_int(s->have, "replicasPerNodeGroup"))
        return PLAN_NOTHING;
    return call_plan(&change->update->op, differing(change, s), s, call, err);
}

/* TLS is switched on and off only by way of "preferred". */
int elasticache_plan_transit(const struct scope *s, const struct change *change, json_t **call, struct error *err)
{
    json_t *params = differing(change, s), *enable = tree_get(params, "TransitEncryptionEnabled");
    bool loosen = json_is_false(enable) && tree_is(s->have, "transitEncryptionMode", "required");

    if (json_is_true(enable) || loosen)
        tree_put_text(params, "TransitEncryptionMode", "preferred");
    if (loosen)
        json_object_del(params, "TransitEncryptionEnabled");
    return call_plan(&change->update->op, params, s, call, err);
}

json_t *elasticache_write_logs(json_t *value, UNUSED const struct scope *s)
{
    json_t *requests = json_array(), *log;

    TREE_EACH(log, value) {
        json_t *request =
            json_pack("{s:O*, s:O*, s:O*, s:b}", "LogType", tree_get(log, "logType"), "LogFormat",
                      tree_get(log, "logFormat"), "DestinationType", tree_get(log, "destinationType"), "Enabled", true);

        tree_put(request,
                 tree_is(log, "destinationType", "cloudwatch-logs")
                     ? "DestinationDetails.CloudWatchLogsDetails.LogGroup"
                     : "DestinationDetails.KinesisFirehoseDetails.DeliveryStream",
                 json_incref(tree_get(log, "destination")));
        json_array_append_new(requests, request);
    }
    return requests;
}

int elasticache_plan_logs(const struct scope *s, const struct change *change, json_t **call, struct error *err)
{
    json_auto_t *missing = diff_missing(change->field, change->want, change->have, s);
    json_t *params = json_object(), *requests = elasticache_write_logs(missing, s), *log;

    TREE_EACH(log, change->have)
        if (!tree_find(change->want, "logType", tree_text(log, "logType")))
            json_array_append_new(requests,
                                  json_pack("{s:O*, s:b}", "LogType", tree_get(log, "logType"), "Enabled", false));
    tree_put(params, change->field->param, requests);
    return call_plan(&change->update->op, params, s, call, err);
}

static json_t *user_changes(const struct scope *s)
{
    const struct field users = { .flags = FIELD_SET, .normal = normal_lower };
    json_t *want = tree_get(s->want, "userGroupIds"), *have = want ? tree_get(s->have, "userGroupIds") : NULL;
    json_auto_t *add = diff_missing(&users, want, have, s), *drop = diff_surplus(&users, want, have, s);

    return json_pack("{s:O*, s:O*}", "UserGroupIdsToAdd", json_array_size(add) ? add : NULL, "UserGroupIdsToRemove",
                     json_array_size(drop) ? drop : NULL);
}

int elasticache_plan_users(const struct scope *s, const struct change *change, json_t **call, struct error *err)
{
    return call_plan(&change->update->op, user_changes(s), s, call, err);
}

static bool has_token(const struct scope *s)
{
    return tree_is(s->raw, "AuthTokenEnabled", "true") || tree_get(s->raw, PENDING ".AuthTokenStatus");
}

/* A first token that is only rotated in leaves the group open to clients with none. A spec may ask for just that. */
static bool must_close(const struct scope *s)
{
    return tree_true(s->progress, "open") && !tree_is(s->want, "authTokenUpdateStrategy", "ROTATE");
}

bool elasticache_same_token(json_t *want, json_t *have, const struct scope *s)
{
    return tree_equal(want, have) && has_token(s) && !must_close(s);
}

/* AWS does not tell whether an older token still works, so progress does. */
bool elasticache_same_strategy(json_t *want, UNUSED json_t *have, const struct scope *s)
{
    return tree_is(want, "", "DELETE") ? !has_token(s)
                                       : !(tree_is(want, "", "SET") && tree_true(s->progress, "twoTokens"));
}

/* SET takes only the token that was last rotated in, so every new token starts with ROTATE. */
int elasticache_plan_token(const struct scope *s, const struct change *change, json_t **call, struct error *err)
{
    bool rotated = has_token(s) && tree_equal(change->want, change->have);

    if (!has_token(s))
        tree_put(s->progress, "open", json_true());
    tree_put(s->progress, "twoTokens", json_true());
    return call_plan(
        rotated ? &kind_field(s->kind, "authTokenUpdateStrategy")->update->op : &change->update->op,
        json_pack("{s:O, s:s}", "AuthToken", change->want, "AuthTokenUpdateStrategy", rotated ? "SET" : "ROTATE"), s,
        call, err);
}

/* The users that replace a token come in the call that deletes it. */
int elasticache_plan_rotation_end(const struct scope *s, const struct change *change, json_t **call, struct error *err)
{
    json_t *token = tree_get(s->want, "authTokenSecretRef");
    bool deleting = tree_is(change->want, "", "DELETE");

    if (!deleting && (!token || !tree_equal(token, tree_get(s->have, "authTokenSecretRef"))))
        return PLAN_NOTHING;
    json_t *params = deleting ? user_changes(s) : json_pack("{s:O}", "AuthToken", token);

    json_object_set(params, "AuthTokenUpdateStrategy", change->want);
    return call_plan(&change->update->op, params, s, call, err);
}

/* The shards that AWS lists last go, and their keys move to the others. */
int elasticache_plan_shards(const struct scope *s, const struct change *change, json_t **call, struct error *err)
{
    json_auto_t *ids = tree_collect(s->raw, "NodeGroups.NodeGroup.NodeGroupId");
    int64_t count = tree_int(change->want, "");
    json_t *params = json_pack("{s:I}", "NodeGroupCount", (json_int_t)count);

    for (int64_t i = 0; i < count && json_array_size(ids); i++)
        json_array_remove(ids, 0);
    if (json_array_size(ids))
        tree_put(params, "NodeGroupsToRemove.NodeGroupToRemove[]", TAKE(ids));
    return call_plan(&change->update->op, params, s, call, err);
}

int elasticache_plan_replicas(const struct scope *s, const struct change *change, json_t **call, struct error *err)
{
    bool by_nodes = text_equal(change->path, "numCacheClusters"),
         more = tree_int(change->want, "") > tree_int(change->have, "");
    json_int_t replicas = tree_int(change->want, "") - by_nodes;
    json_t *zones = tree_get(s->want, "preferredCacheClusterAzs"),
           *shard = tree_get(s->raw, "NodeGroups.NodeGroup.NodeGroupId");

    if (by_nodes && tree_int(s->have, "numNodeGroups") > 1)
        return error_set(err, ERR_INVALID,
                         "the group has shards: set replicasPerNodeGroup in place of numCacheClusters");
    if (more && shard && (json_int_t)tree_count(zones) == replicas + 1)
        return call_plan(&change->update->op,
                         json_pack("{s:{s:[{s:O, s:I, s:{s:O}}]}}", "ReplicaConfiguration", "ConfigureShard[]",
                                   "NodeGroupId", shard, "NewReplicaCount", replicas, "PreferredAvailabilityZones",
                                   "PreferredAvailabilityZone[]", zones),
                         s, call, err);
    return call_plan(more ? &change->update->op : CALL("DecreaseReplicaCount"),
                     json_pack("{s:I}", "NewReplicaCount", replicas), s, call, err);
}
