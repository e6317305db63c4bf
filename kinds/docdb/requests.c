/* Where DocumentDB's requests differ from RDS's. */
#include "kinds/docdb/hooks.h"
#include "kinds/rds/database.h"

#define NOT_RESTORED                                                                                            \
    "BackupRetentionPeriod GlobalClusterIdentifier ManageMasterUserPassword MasterUsername MasterUserPassword " \
    "PreferredBackupWindow PreferredMaintenanceWindow StorageEncrypted "

int docdb_shape_from_snapshot(json_t *params, const struct scope *s, UNUSED struct error *err)
{
    rds_shape_create(params, NOT_RESTORED, s);
    return 0;
}

int docdb_shape_from_time(json_t *params, const struct scope *s, UNUSED struct error *err)
{
    rds_shape_create(params, NOT_RESTORED "AvailabilityZones DBClusterParameterGroupName Engine EngineVersion", s);
    return 0;
}

/* A snapshot that is given tags does not get its cluster's. */
void docdb_tag_snapshot(json_t *params, json_t *tags, const struct scope *s)
{
    if (!tree_is(s->raw, "source.0.CopyTagsToSnapshot", "true"))
        tree_put(params, "Tags.Tag[]", tags_as_pairs(tags));
}

/* The choice of a restart goes only with a new certificate authority. */
int docdb_shape_rotation(json_t *params, const struct scope *s, UNUSED struct error *err)
{
    if (tree_get(params, "CACertificateIdentifier"))
        tree_put_text(params, "CertificateRotationRestart",
                      text_or(tree_text(s->have, "certificateRotationRestart"), NULL));
    return 0;
}

/* As upstream, a parameter waits for a reboot unless it says otherwise. */
int docdb_prepare_parameters(json_t *want, struct error *err)
{
    json_t *parameter;

    TREE_EACH(parameter, tree_get(want, "parameter"))
        if (text_empty(tree_text(parameter, "applyMethod")))
            tree_put_text(parameter, "applyMethod", "pending-reboot");
    return rds_check_parameters(want, err);
}
