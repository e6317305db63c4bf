/* How instances and clusters are made, changed and deleted. */
#include "common/engine/diff.h"
#include "kinds/rds/database.h"

#include <ctype.h>

#define STORAGE "AllocatedStorage StorageType Iops StorageThroughput"
#define MONITORING "MonitoringInterval MonitoringRoleArn"
#define INSIGHTS_DETAILS "PerformanceInsightsKMSKeyId PerformanceInsightsRetentionPeriod"
#define INSIGHTS "DatabaseInsightsMode EnablePerformanceInsights " INSIGHTS_DETAILS
#define DOMAIN "Domain DomainIAMRoleName DomainFqdn DomainOu DomainAuthSecretArn DomainDnsIps"
#define MANAGED_PASSWORD "ManageMasterUserPassword MasterUserSecretKmsKeyId"
#define INTERRUPTING                                                                                               \
    "EngineVersion DBInstanceClass OptionGroupName LicenseModel StorageType DedicatedLogVolume DBSubnetGroupName " \
    "DBPortNumber NetworkType CACertificateIdentifier NewDBInstanceIdentifier DisableDomain " DOMAIN

enum { GP3_IOPS = 3000, GP3_THROUGHPUT = 125 };

/* With any of @changed, AWS wants @known at the wanted or else the present value, and @wanted if the spec has them. */
static const struct {
    const char *changed, *known, *wanted;
} companions[] = {
    { STORAGE, "AllocatedStorage", "Iops StorageThroughput" },
    { MONITORING, MONITORING },
    { INSIGHTS, "EnablePerformanceInsights", INSIGHTS_DETAILS },
    { DOMAIN, NULL, DOMAIN },
    { MANAGED_PASSWORD, "ManageMasterUserPassword", "MasterUserSecretKmsKeyId MasterUserPassword" },
};

static void drop(json_t *params, const char *names)
{
    const char *name;
    json_t *value;
    void *next;

    json_object_foreach_safe(params, next, name, value)
        if (text_among(name, names))
            json_object_del(params, name);
}

void rds_drop_zeros(json_t *params, const char *names)
{
    const char *name;
    json_t *value;
    void *next;

    json_object_foreach_safe(params, next, name, value)
        if (text_among(name, names) && tree_is_zero(value))
            json_object_del(params, name);
}

static bool has_any(json_t *params, const char *names)
{
    const char *name;
    json_t *value;

    json_object_foreach(params, name, value)
        if (text_among(name, names))
            return true;
    return false;
}

static const char *text_after(const json_t *params, const char *name, const struct scope *s)
{
    return text_or(tree_text(params, name), tree_text(s->raw, name));
}

/* A small gp3 volume has a fixed speed, which AWS reports and yet refuses to be told. */
static void drop_fixed_speed(json_t *params, const struct scope *s)
{
    const char *engine = text_after(params, "Engine", s);
    const char *type = text_or(tree_text(s->want, "storageType"), text_after(params, "StorageType", s));
    int64_t large = text_starts(engine, "oracle") ? 200 : 400;

    if (text_among(type, RDS_WITHOUT_IOPS))
        drop(params, "Iops");
    if (text_among(type, RDS_WITHOUT_THROUGHPUT))
        drop(params, "StorageThroughput");
    if (!text_equal(type, "gp3") || text_starts(engine, "sqlserver") || tree_int(params, "AllocatedStorage") >= large)
        return;
    if (tree_int(params, "Iops") == GP3_IOPS)
        json_object_del(params, "Iops");
    if (tree_int(params, "StorageThroughput") == GP3_THROUGHPUT)
        json_object_del(params, "StorageThroughput");
}

static void drop_idle(json_t *params, const struct scope *s)
{
    if (!tree_int(params, "MonitoringInterval"))
        drop(params, "MonitoringRoleArn");
    if (!tree_true(params, "EnablePerformanceInsights"))
        drop(params, INSIGHTS_DETAILS);
    if (!tree_true(params, "ManageMasterUserPassword"))
        drop(params, "MasterUserSecretKmsKeyId");
    rds_drop_zeros(params, INSIGHTS_DETAILS);
    drop_fixed_speed(params, s);
}

void rds_shape_create(json_t *params, const char *lacking, const struct scope *s)
{
    drop_idle(params, s);
    rds_drop_zeros(params, "MaxAllocatedStorage ManageMasterUserPassword");
    if (tree_int(params, "MaxAllocatedStorage") == tree_int(params, "AllocatedStorage"))
        drop(params, "MaxAllocatedStorage");
    drop(params, lacking);
}

/* The ways to make an instance. Each expects DBInstanceIdentifier among the fields' parameters, or else uses the id. */
int rds_shape_instance(json_t *params, const struct scope *s, UNUSED struct error *err)
{
    if (!tree_get(params, "DBInstanceIdentifier"))
        tree_put_text(params, "DBInstanceIdentifier", s->id);
    rds_shape_create(params, "ReplicaMode", s);
    return 0;
}

#define NOT_RESTORED "CharacterSetName NcharCharacterSetName Timezone PromotionTier DBClusterIdentifier"

/* The backup may have outgrown the spec's size, so it keeps its own at first. Only some engines can be renamed. */
int rds_shape_copy(json_t *params, const struct scope *s, struct error *err)
{
    rds_shape_instance(params, s, err);
    if (!tree_get(params, "Iops"))
        drop(params, "AllocatedStorage");
    if (!text_starts(tree_text(params, "Engine"), "oracle"))
        drop(params, "DBName");
    drop(params, NOT_RESTORED " " MONITORING " " INSIGHTS " " MANAGED_PASSWORD
                              " MasterUsername MasterUserPassword PreferredMaintenanceWindow EngineVersion "
                              "StorageEncrypted KmsKeyId MaxAllocatedStorage");
    return 0;
}

int rds_shape_instance_from_time(json_t *params, const struct scope *s, struct error *err)
{
    rds_shape_copy(params, s, err);
    tree_put(params, "TargetDBInstanceIdentifier", json_incref(tree_get(params, "DBInstanceIdentifier")));
    drop(params, "DBInstanceIdentifier");
    return 0;
}

int rds_shape_instance_from_s3(json_t *params, const struct scope *s, struct error *err)
{
    drop(params, NOT_RESTORED " " DOMAIN " BackupTarget CustomIamInstanceProfile EnableCustomerOwnedIp");
    return rds_shape_instance(params, s, err);
}

static char *param_of(const struct field *field)
{
    char *param = xstrdup(text_or(field->update_param, text_or(field->param, field->name)));

    param[0] = (char)toupper((unsigned char)param[0]);
    return param;
}

/* The top-level field that holds the change goes whole: AWS checks a block's values against each other. */
static void add_change(json_t *params, const struct change *change, const struct scope *s)
{
    AUTO_FREE char *outermost = xstrndup(change->path, strcspn(change->path, "."));
    json_auto_t *value = tree_copy(tree_get(s->want, outermost));

    json_object_update_missing(value, tree_get(s->have, outermost));
    FIELD_EACH(field, s->kind->fields) {
        AUTO_FREE char *param = text_equal(field->name, outermost) && field->update ? param_of(field) : NULL;

        if (param)
            tree_put(params, param, call_encode(field, value, s));
    }
}

static void add_companions(json_t *params, const char *known, const char *wanted, const struct scope *s)
{
    FIELD_EACH(field, s->kind->fields) {
        AUTO_FREE char *param = param_of(field);
        json_t *value = tree_get(s->want, field->name);

        if (!value && text_among(param, known))
            value = tree_get(s->have, field->name);
        if (field->update && (text_among(param, known) || text_among(param, wanted)) && tree_count(value) &&
            !tree_get(params, param))
            tree_put(params, param, call_encode(field, value, s));
    }
}

static void mend_storage(json_t *params, bool resized, const struct scope *s)
{
    int64_t size = rds_number(tree_get(s->raw, "AllocatedStorage"));

    if (text_starts(tree_text(s->raw, "Engine"), "aurora"))
        drop(params, "AllocatedStorage");
    if (has_any(params, STORAGE) && text_among(text_after(params, "StorageType", s), "io1 io2"))
        add_companions(params, "Iops", NULL, s);
    /* A size that has been outgrown is not asked for again. A plain wish to shrink is left for AWS to refuse. */
    if (tree_get(params, "AllocatedStorage") && tree_int(params, "AllocatedStorage") < size &&
        (!resized || tree_get(s->raw, "MaxAllocatedStorage")))
        tree_put(params, "AllocatedStorage", json_integer(size));
    if (tree_get(params, "MaxAllocatedStorage") && !tree_int(params, "MaxAllocatedStorage"))
        tree_put(params, "MaxAllocatedStorage", json_integer(max64(size, tree_int(params, "AllocatedStorage"))));
}

/* PostgreSQL's major version is its first number, and the other engines' their first two. */
static bool is_major_upgrade(const char *version, const struct scope *s)
{
    json_auto_t *to = tree_split(version, "."), *from = tree_split(tree_text(s->raw, "EngineVersion"), ".");

    return !tree_equal(tree_get(to, "0"), tree_get(from, "0")) ||
           (!strstr(text_or(tree_text(s->raw, "Engine"), ""), "postgres") &&
            !tree_equal(tree_get(to, "1"), tree_get(from, "1")));
}

bool rds_upgrades_major(const struct scope *s)
{
    const char *version = text_or(tree_text(s->names, "new"), ""), *running = tree_text(s->raw, "EngineVersion");

    return running && !rds_version_reached(version, running) && is_major_upgrade(version, s);
}

static void mend_version(json_t *params, const struct scope *s)
{
    const char *version = tree_text(params, "EngineVersion"), *running = tree_text(s->raw, "EngineVersion");

    if (!version || !running)
        return;
    if (tree_true(s->have, "allowMajorVersionUpgrade"))
        tree_put(params, "AllowMajorVersionUpgrade", json_true());
    if (rds_version_reached(version, running))
        tree_put_text(params, "EngineVersion", running);
    else if (is_major_upgrade(version, s))
        tree_put_text(params, "DBInstanceParameterGroupName",
                      text_or(tree_text(s->have, "dbInstanceParameterGroupName"), NULL));
}

static void mend_domain(json_t *params, const struct scope *s)
{
    bool joins = !text_empty(tree_text(params, "Domain")) || !text_empty(tree_text(params, "DomainFqdn"));

    if (joins || !has_any(params, "Domain DomainFqdn")) {
        rds_drop_zeros(params, DOMAIN);
        return;
    }
    drop(params, DOMAIN);
    if (tree_get(s->raw, "DBClusterArn"))
        tree_put_text(params, "Domain", "none");
    else
        tree_put(params, "DisableDomain", json_true());
}

static void mend_processor(json_t *params)
{
    if (!tree_get(params, "ProcessorFeatures") || tree_count(tree_get(params, "ProcessorFeatures.ProcessorFeature[]")))
        return;
    drop(params, "ProcessorFeatures");
    tree_put(params, "UseDefaultProcessorFeatures", json_true());
}

/* Only the planner knows whether the spec really asks for this, so no other change takes it along. */
static bool is_drastic(const struct change *change)
{
    return (change->field->flags & FIELD_DRASTIC) && tree_is_zero(change->want);
}

/* A call that applies at once also applies whatever was waiting. */
static bool applies_at_once(const struct scope *s)
{
    return s->fresh || tree_true(s->have, "applyImmediately") || tree_true(s->have, "applyModificationsImmediately");
}

/* Upstream makes such a change on a copy and switches over to that, so whoever asks for it expects no outage. */
static int check_uninterrupted(json_t *params, const struct scope *s, struct error *err)
{
    bool switches_backups = !tree_int(params, "BackupRetentionPeriod") != !tree_int(s->have, "backupRetentionPeriod");
    const char *name;
    json_t *value;

    if (s->fresh || !tree_true(s->want, "blueGreenUpdate.enabled"))
        return 0;
    json_object_foreach(params, name, value)
        if (text_among(name, INTERRUPTING) || (switches_backups && text_equal(name, "BackupRetentionPeriod")))
            return error_set(err, ERR_INVALID,
                             "changing %s can interrupt the database, and trimtab makes no blue/green deployment: set "
                             "blueGreenUpdate.enabled to false to change it in place",
                             name);
    return 0;
}

/* An update's plan. Each call can keep a database busy for minutes, so one carries every later difference with the same
 * update, and whatever AWS wants to hear beside them. */
int rds_modify(const struct scope *s, const struct change *change, json_t **call, struct error *err)
{
    json_auto_t *params = json_object();
    bool reached = false;
    AUTO_FREE struct diff *diff = diff_compute(s);

    for (const struct change *other = diff->changes; other < diff->changes + diff->count; other++) {
        bool leads = text_equal(other->path, change->path);

        reached = reached || leads;
        if (leads || (reached && other->update == change->update && !other->immutable && !is_drastic(other)))
            add_change(params, other, s);
    }
    bool resized = has_any(params, "AllocatedStorage");

    for (size_t i = 0; i < ARRAY_LEN(companions); i++)
        if (has_any(params, companions[i].changed))
            add_companions(params, companions[i].known, companions[i].wanted, s);
    mend_storage(params, resized, s);
    mend_version(params, s);
    mend_domain(params, s);
    mend_processor(params);
    drop_idle(params, s);
    if (json_is_false(tree_get(params, "ManageMasterUserPassword")) && !tree_get(params, "MasterUserPassword"))
        return error_set(err, ERR_MISSING,
                         "RDS manages the password, and stops only when it is given another: refer to a Secret that "
                         "has one, or set manageMasterUserPassword to true");
    if (check_uninterrupted(params, s, err) < 0)
        return -1;
    if (s->fresh && tree_get(params, "DBParameterGroupName") &&
        tree_get(s->raw, "ReadReplicaSourceDBInstanceIdentifier"))
        tree_put(s->progress, "reboot", json_true());
    return call_plan(applies_at_once(s) ? CALL("modifyNow") : CALL("modifyLater"), TAKE(params), s, call, err);
}

static void apply_logs(json_t *raw, const json_t *pending)
{
    json_auto_t *all = tree_collect(raw, "EnabledCloudwatchLogsExports");
    json_auto_t *added = tree_collect(pending, "LogTypesToEnable");
    json_t *logs = json_array(), *log;

    json_array_extend(all, added);
    TREE_EACH(log, all)
        if (!tree_find(tree_get(pending, "LogTypesToDisable"), "", json_string_value(log)))
            json_array_append(logs, log);
    tree_put(raw, "EnabledCloudwatchLogsExports", logs);
}

json_t *rds_pending(const json_t *raw)
{
    json_t *pending = tree_get(raw, "PendingModifiedValues");

    if (!json_object_size(pending))
        return NULL;
    json_t *expected = tree_copy(raw);

    json_object_update(expected, pending);
    apply_logs(expected, tree_get(pending, "PendingCloudwatchLogsExports"));
    if (tree_get(pending, "Port"))
        tree_put(expected, "Endpoint.Port", json_incref(tree_get(pending, "Port")));
    if (tree_get(pending, "DBSubnetGroupName"))
        tree_put(expected, "DBSubnetGroup.DBSubnetGroupName", json_incref(tree_get(pending, "DBSubnetGroupName")));
    return expected;
}

/* Owed once a spec turns to applying at once, if changes of ours still wait for the maintenance window. */
int rds_hasten(const struct scope *s, json_t **call, struct error *err)
{
    if (!json_object_size(tree_get(s->raw, "PendingModifiedValues")))
        json_object_del(s->progress, "deferred");
    if (!tree_true(s->progress, "deferred") || !applies_at_once(s))
        return PLAN_NOTHING;
    return call_plan(CALL("modifyNow"), NULL, s, call, err);
}

int rds_check_delete(const struct scope *s, const char *skip, const char *snapshot, struct error *err)
{
    if (tree_is(s->raw, "DeletionProtection", "true"))
        return error_set(err, ERR_INVALID,
                         "deletion protection is on, and a delete never switches it off: do that in AWS, or keep the "
                         "database by setting deletionPolicy to Orphan or taking Delete out of managementPolicies");
    if (!tree_true(s->have, skip) && text_empty(tree_text(s->have, snapshot)))
        return error_set(err, ERR_MISSING,
                         "set spec.forProvider.%s to keep a final snapshot, or %s: true to delete the data with none",
                         snapshot, skip);
    return 0;
}

int rds_guard_data(const struct scope *s, UNUSED json_t **call, struct error *err)
{
    return rds_check_delete(s, "skipFinalSnapshot", "finalSnapshotIdentifier", err);
}

/* A delete's shape: AWS refuses a snapshot's name beside the order to skip it. */
int rds_shape_delete(json_t *params, UNUSED const struct scope *s, UNUSED struct error *err)
{
    if (tree_true(params, "SkipFinalSnapshot"))
        drop(params, "FinalDBSnapshotIdentifier");
    return 0;
}
