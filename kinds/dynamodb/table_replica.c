#include "common/engine/diff.h"
#include "kinds/dynamodb/table_parts.h"

#define STRONG "STRONG"

static json_t *wanted_in(const char *region, const struct scope *s)
{
    return tree_find(tree_get(s->want, "replica"), "regionName", region);
}

static json_t *replica_arn(const char *region, const struct scope *s)
{
    return tree_sprintf("arn:%s:dynamodb:%s:%s:table/%s", text_or(tree_text(s->names, "partition"), "aws"),
                        text_or(region, ""), s->account, s->id);
}

void table_sort_replicas(json_t *table, const struct scope *s)
{
    json_t *others = json_array(), *managed = json_array(), *replica;

    TREE_EACH(replica, tree_get(table, "Replicas")) {
        const char *region = tree_text(replica, "RegionName");

        if (!region || text_equal(region, s->region))
            continue;
        json_array_append(others, replica);
        if (tree_is(replica, "ReplicaStatus", "ACTIVE") && wanted_in(region, s))
            json_array_append_new(managed, json_pack("{s:s, s:o}", "Region", region, "Arn", replica_arn(region, s)));
    }
    tree_put(table, "Replicas", others);
    tree_put(table, "Managed", managed);
}

/* What the further reads found at @path in @region. Their replies are in the order of "Managed". */
static json_t *remote(const json_t *region, const char *read, const char *path, const struct scope *s)
{
    json_t *managed;

    TREE_EACH(managed, tree_get(s->raw, "Managed"))
        if (tree_equal(tree_get(managed, "Region"), region))
            return tree_get(tree_item(tree_get(s->raw, read), managed_index), path);
    return NULL;
}

/* A new copy of one of a replica's tags that also names the replica's region. */
json_t *dynamodb_pick_replica_tag(json_t *tag, const struct scope *s)
{
    json_t *placed = json_copy(tag);

    json_object_set(placed, "Region", tree_get(s->names, "each.Region"));
    return placed;
}

static json_t *tags_in(const json_t *region, const struct scope *s)
{
    json_auto_t *pairs = json_array();
    json_t *pair;

    TREE_EACH(pair, tree_get(s->raw, "replicaTags"))
        if (tree_equal(tree_get(pair, "Region"), region))
            json_array_append(pairs, pair);
    return read_tags(pairs, s);
}

/* A new map of the table's tags that the replica lacks. */
static json_t *lacking_tags(const json_t *region, const struct scope *s)
{
    json_auto_t *theirs = tags_in(region, s);
    json_t *tags = read_tags(tree_get(s->raw, "tags"), s), *value;
    const char *key;
    void *next;

    json_object_foreach_safe(tags, next, key, value)
        if (tag_is_reserved(key) || tree_equal(value, json_object_get(theirs, key)))
            json_object_del(tags, key);
    return tags;
}

json_t *dynamodb_read_propagation(json_t *found, const struct scope *s)
{
    json_auto_t *lacking = lacking_tags(found, s);

    return json_boolean(tree_true(wanted_in(json_string_value(found), s), "propagateTags") &&
                        !json_object_size(lacking));
}

json_t *dynamodb_read_recovery(json_t *found, const struct scope *s)
{
    const json_t *status =
        remote(found, "replicaBackups",
               "ContinuousBackupsDescription.PointInTimeRecoveryDescription.PointInTimeRecoveryStatus", s);

    return status ? json_boolean(tree_is(status, "", "ENABLED")) : NULL;
}

json_t *dynamodb_read_protection(json_t *found, const struct scope *s)
{
    return json_incref(remote(found, "replicas", "Table.DeletionProtectionEnabled", s));
}

json_t *dynamodb_read_stream_arn(json_t *found, const struct scope *s)
{
    return json_incref(remote(found, "replicas", "Table.LatestStreamArn", s));
}

json_t *dynamodb_read_stream_label(json_t *found, const struct scope *s)
{
    return json_incref(remote(found, "replicas", "Table.LatestStreamLabel", s));
}

json_t *dynamodb_read_arn(json_t *found, const struct scope *s)
{
    return replica_arn(json_string_value(found), s);
}

json_t *dynamodb_read_consistency(UNUSED json_t *found, const struct scope *s)
{
    return json_string(text_or(tree_text(s->raw, "MultiRegionConsistency"), "EVENTUAL"));
}

static json_t *action_on(const char *action, const json_t *replica)
{
    const char *key = text_equal(action, "Delete") ? NULL : text_or(tree_text(replica, "kmsKeyArn"), NULL);

    return json_pack("{s:{s:s*, s:s*}}", action, "RegionName", tree_text(replica, "regionName"), "KMSMasterKeyId", key);
}

/* AWS takes one replica a call, but strongly consistent ones only all at once, and their witness with them. */
static int plan_actions(json_t *actions, bool strong, const struct scope *s, json_t **call, struct error *err)
{
    json_t *params =
        json_pack(strong ? "{s:O}" : "{s:[O]}", "ReplicaUpdates", strong ? actions : json_array_get(actions, 0));
    json_t *action;

    /* One that only initProvider lists must also go with the table, and a delete does not see those. */
    TREE_EACH(action, tree_get(params, "ReplicaUpdates")) {
        const char *made = tree_text(action, "Create.RegionName");

        if (made && !tree_get(s->progress, "replicas"))
            tree_put(s->progress, "replicas", json_array());
        if (made && !tree_find(tree_get(s->progress, "replicas"), "", made))
            json_array_append_new(tree_get(s->progress, "replicas"), json_string(made));
    }
    bool making = tree_get(actions, "0.Create") != NULL;
    const char *witness = tree_text(making ? s->want : s->have, "globalTableWitness.regionName");

    if (strong && making)
        tree_put_text(params, "MultiRegionConsistency", STRONG);
    if (strong && !text_empty(witness))
        tree_put(params, "GlobalTableWitnessUpdates",
                 json_pack("[{s:{s:s}}]", making ? "Create" : "Delete", "RegionName", witness));
    return call_plan(&kind_field(s->kind, "replica")->update->op, params, s, call, err);
}

static int plan_setting(const char *name, json_t *value, json_t *want, const struct scope *s, json_t **call,
                        struct error *err)
{
    const char *region = tree_text(want, "regionName");
    int plan;

    if (text_equal(name, "consistencyMode"))
        return error_set(err, ERR_INVALID, "replica %s: consistencyMode cannot change while the table has replicas",
                         region);
    if (text_equal(name, "kmsKeyArn"))
        return call_plan(&kind_field(s->kind, "replica")->update->op,
                         json_pack("{s:[o]}", "ReplicaUpdates", action_on("Update", want)), s, call, err);
    if (text_equal(name, "propagateTags")) {
        json_auto_t *lacking = lacking_tags(tree_get(want, "regionName"), s);

        plan = call_plan(CALL("TagResource"),
                         json_pack("{s:o, s:o}", "ResourceArn", replica_arn(region, s), "Tags", tags_as_pairs(lacking)),
                         s, call, err);
    } else if (text_equal(name, "pointInTimeRecovery")) {
        plan =
            call_plan(CALL("UpdateContinuousBackups"),
                      json_pack("{s:{s:O}}", "PointInTimeRecoverySpecification", "PointInTimeRecoveryEnabled", value),
                      s, call, err);
    } else {
        plan = call_plan(&kind_field(s->kind, "replica")->update->op,
                         json_pack("{s:O}", "DeletionProtectionEnabled", value), s, call, err);
    }
    tree_put_text(*call, "region", region);
    return plan;
}

int dynamodb_plan_replicas(const struct scope *s, const struct change *change, json_t **call, struct error *err)
{
    json_auto_t *additions = json_array(), *removals = json_array();
    json_t *replica;

    TREE_EACH(replica, change->want) {
        if (text_empty(tree_text(replica, "regionName")) || tree_is(replica, "regionName", s->region))
            return error_set(err, ERR_INVALID, "replica: each needs a regionName other than the table's own");
        if (!tree_find(change->have, "regionName", tree_text(replica, "regionName")))
            json_array_append_new(additions, action_on("Create", replica));
    }
    TREE_EACH(replica, change->have)
        if (!wanted_in(tree_text(replica, "regionName"), s))
            json_array_append_new(removals, action_on("Delete", replica));
    if (json_array_size(additions))
        return plan_actions(additions, tree_find(change->want, "consistencyMode", STRONG) != NULL, s, call, err);
    if (json_array_size(removals))
        return plan_actions(removals, tree_is(s->raw, "MultiRegionConsistency", STRONG), s, call, err);
    TREE_EACH(replica, change->want) {
        const char *region = tree_text(replica, "regionName");
        const json_t *have = tree_find(change->have, "regionName", region);
        const char *state = tree_text(tree_find(tree_get(s->raw, "Replicas"), "RegionName", region), "ReplicaStatus");

        if (!text_equal(state, "ACTIVE"))
            return error_set(err, ERR_INVALID, "replica %s: AWS reports the state \"%s\"", region, text_or(state, ""));
        FIELD_EACH(field, change->field->fields) {
            json_auto_t *asked = diff_asked(field, replica);

            if (!diff_same(field, asked, tree_get(have, field->name), s))
                return plan_setting(field->name, asked, replica, s, call, err);
        }
    }
    return PLAN_NOTHING;
}

/* Removes the replicas that the spec lists, and those that were made for it. */
int dynamodb_drop_replicas(const struct scope *s, json_t **call, struct error *err)
{
    json_auto_t *removals = json_array();
    json_t *replica;

    TREE_EACH(replica, tree_get(s->have, "replica")) {
        const char *region = tree_text(replica, "regionName");

        if (!wanted_in(region, s) && !tree_find(tree_get(s->progress, "replicas"), "", region))
            continue;
        if (tree_true(replica, "deletionProtectionEnabled"))
            return error_set(
                err, ERR_INVALID,
                "the replica in %s has deletion protection: switch it off in AWS, or set deletionPolicy to Orphan",
                region);
        json_array_append_new(removals, action_on("Delete", replica));
    }
    return json_array_size(removals)
               ? plan_actions(removals, tree_is(s->raw, "MultiRegionConsistency", STRONG), s, call, err)
               : PLAN_NOTHING;
}
