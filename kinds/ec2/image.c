/* Machine images, and the disks that they and a Spot Fleet's instances are given. */
#include "common/util/clock.h"
#include "kinds/ec2/ec2.h"

void ec2_add_mappings(json_t *params, const char *name)
{
    if (!tree_get(params, name))
        return;
    if (!tree_get(params, "BlockDeviceMapping"))
        tree_put(params, "BlockDeviceMapping", json_array());
    json_array_extend(tree_get(params, "BlockDeviceMapping"), tree_get(params, name));
    json_object_del(params, name);
}

/* A disk gets upstream's defaults. AWS refuses to be told whether one from a snapshot is encrypted. */
int ec2_shape_image(json_t *params, UNUSED const struct scope *s, UNUSED struct error *err)
{
    json_auto_t *usual = json_pack("{s:{s:b, s:s}}", "Ebs", "DeleteOnTermination", true, "VolumeType", "standard");
    json_t *mapping;

    TREE_EACH(mapping, tree_get(params, "BlockDeviceMapping")) {
        if (tree_get(mapping, "Ebs.SnapshotId"))
            tree_put(mapping, "Ebs.Encrypted", NULL);
        json_object_update_missing(tree_get(mapping, "Ebs"), tree_get(usual, "Ebs"));
    }
    ec2_add_mappings(params, "Ephemeral");
    return 0;
}

json_t *ec2_read_root_snapshot(json_t *mapping, UNUSED const struct scope *s)
{
    return json_incref(tree_get(mapping, "ebs.snapshotId"));
}

/* The key has text from a create, and a switch from a status. */
json_t *ec2_read_made_snapshots(UNUSED json_t *found, const struct scope *s)
{
    return json_boolean(tree_true(s->key, "manageEbsSnapshots") || tree_is(s->key, "manageEbsSnapshots", "true"));
}

/* AWS rounds the time of a deprecation to the nearest minute. */
json_t *ec2_normal_minute(json_t *value)
{
    int64_t time = clock_parse(json_string_value(value));

    return time ? json_integer((time + (MINUTE / 2)) / MINUTE) : json_incref(value);
}
