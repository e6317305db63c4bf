/* An instance's EBS volumes. Only the root and the devices that the spec lists are managed: others come from the image
 * or belong to a VolumeAttachment. */
#include "common/engine/decode.h"
#include "common/engine/diff.h"
#include "common/engine/retag.h"
#include "kinds/ec2/instance_parts.h"

/* What gp3 gives unasked, and so what a spec may have picked up from AWS. */
enum { FREE_IOPS = 3000, FREE_THROUGHPUT = 125 };

#define ROOT "rootBlockDevice"
#define DATA_DISK "ebsBlockDevice"

static const struct field *fields_of(const char *disk)
{
    return kind_field(kind_find("Instance.ec2.aws.upbound.io"), disk)->fields;
}

/* The type that the volume is to have. */
static const char *type_of(const json_t *want, const json_t *have)
{
    return text_or(tree_text(want, "volumeType"), tree_text(have, "volumeType"));
}

/* The value to send, or 0. AWS reports a baseline for gp2 and refuses to be sent it, and gp3 has no less than its
 * free share. */
static int64_t iops_of(const json_t *want, const char *type)
{
    int64_t iops = tree_int(want, "iops");

    if (!iops || !text_among(type, "gp3 io1 io2"))
        return 0;
    return text_equal(type, "gp3") ? max64(iops, FREE_IOPS) : iops;
}

static int64_t throughput_of(const json_t *want, const char *type)
{
    return text_equal(type, "gp3") ? tree_int(want, "throughput") : 0;
}

static bool speed_is_met(const char *name, int64_t sent, int64_t unasked, const json_t *want, const json_t *have)
{
    return sent ? sent == tree_int(have, name) : tree_int(want, name) <= max64(unasked, tree_int(have, name));
}

static bool iops_are_met(const json_t *want, const json_t *have)
{
    return speed_is_met("iops", iops_of(want, type_of(want, have)), FREE_IOPS, want, have);
}

static bool throughput_is_met(const json_t *want, const json_t *have)
{
    return speed_is_met("throughput", throughput_of(want, type_of(want, have)), FREE_THROUGHPUT, want, have);
}

/* Fills the maps @put and @drop, and returns whether either has anything. */
static bool tag_gap(const json_t *want, const json_t *have, const struct scope *s, json_t *put, json_t *drop)
{
    json_t *layers[] = { tree_get(s->want, "volumeTags"), tree_get(want, "tagsAll"), tree_get(want, "tags") };
    json_t *held = tree_get(have, "tags"), *value;
    json_auto_t *tags = json_object();
    const char *key;

    if (!layers[0] && !layers[1] && !layers[2])
        return false;
    for (size_t i = 0; i < ARRAY_LEN(layers); i++)
        json_object_update(tags, layers[i]);
    json_object_foreach(tags, key, value)
        if (!text_starts(key, "aws:") && !tree_equal(value, json_object_get(held, key)))
            json_object_set(put, key, value);
    json_object_foreach(held, key, value)
        if (!text_starts(key, "aws:") && !json_object_get(tags, key))
            json_object_set(drop, key, value);
    return json_object_size(put) || json_object_size(drop);
}

static bool tags_are_met(const json_t *want, const json_t *have, const struct scope *s)
{
    json_auto_t *put = json_object(), *drop = json_object();

    return !tag_gap(want, have, s, put, drop);
}

bool ec2_same_root_iops(UNUSED json_t *want, UNUSED json_t *have, const struct scope *s)
{
    return iops_are_met(tree_get(s->want, ROOT), tree_get(s->have, ROOT));
}

bool ec2_same_root_throughput(UNUSED json_t *want, UNUSED json_t *have, const struct scope *s)
{
    return throughput_is_met(tree_get(s->want, ROOT), tree_get(s->have, ROOT));
}

bool ec2_same_root_tags(UNUSED json_t *want, UNUSED json_t *have, const struct scope *s)
{
    return tags_are_met(tree_get(s->want, ROOT), tree_get(s->have, ROOT), s);
}

/* A volume that is not listed yet tells nothing. */
bool ec2_same_disk_key(json_t *want, json_t *have, const struct scope *s)
{
    return !have || same_kms_key(want, have, s);
}

/* 0 leaves the choice to the image. */
bool ec2_same_if_given(json_t *want, json_t *have, UNUSED const struct scope *s)
{
    return tree_is_zero(want) || tree_equal(want, have);
}

/* Gives the fields that have been removed from a listed disk their cleared values. */
int ec2_prepare_disks(json_t *want, UNUSED struct error *err)
{
    json_t *disk;

    TREE_EACH(disk, tree_get(want, "ebsBlockDevice"))
        FIELD_EACH(field, fields_of(DATA_DISK))
            tree_put(disk, field->name, diff_asked(field, disk));
    return 0;
}

/* ---- Reading ---- */

/* A volume that EC2 does not list yet has only what the instance says of it, and so no type. */
static json_t *read_disk(const struct field *fields, json_t *mapping, const struct scope *s)
{
    json_t *volume = tree_find(tree_get(s->raw, "volumes"), "volumeId", tree_text(mapping, "ebs.volumeId"));
    json_auto_t *joined = volume ? json_copy(volume) : json_object();
    struct error err;

    json_object_update(joined, tree_get(mapping, "ebs"));
    json_object_set(joined, "deviceName", tree_get(mapping, "deviceName"));
    json_t *disk = decode_fields(fields, joined, s, &err);

    if (!volume)
        json_object_del(disk, "kmsKeyId");
    return disk;
}

json_t *ec2_disks_read_root(json_t *found, const struct scope *s)
{
    json_t *mapping = tree_find(found, "deviceName", tree_text(s->raw, "rootDeviceName"));

    return mapping ? read_disk(fields_of(ROOT), mapping, s) : NULL;
}

json_t *ec2_disks_read_data(json_t *found, const struct scope *s)
{
    json_t *disks = json_array(), *mapping;

    TREE_EACH(mapping, found) {
        const char *name = tree_text(mapping, "deviceName");

        if (!tree_is(s->raw, "rootDeviceName", name) ||
            tree_find(tree_get(s->want, "ebsBlockDevice"), "deviceName", name))
            json_array_append_new(disks, read_disk(fields_of(DATA_DISK), mapping, s));
    }
    return disks;
}

json_t *ec2_disks_read_tags(json_t *found, const struct scope *s)
{
    json_auto_t *root = tree_get(s->want, "volumeTags") ? ec2_disks_read_root(found, s) : NULL;

    return json_incref(tree_get(root, "tags"));
}

/* ---- Comparing ---- */

static json_t *data_disk_for(const json_t *want, const struct scope *s)
{
    return tree_find(tree_get(s->have, "ebsBlockDevice"), "deviceName", tree_text(want, "deviceName"));
}

bool ec2_disks_same_data(json_t *want, UNUSED json_t *have, const struct scope *s)
{
    json_t *disk;

    TREE_EACH(disk, want) {
        json_t *held = data_disk_for(disk, s);

        FIELD_EACH(field, fields_of(DATA_DISK))
            if (!text_among(field->name, "iops throughput tags tagsAll") &&
                !diff_same(field, tree_get(disk, field->name), tree_get(held, field->name), s))
                return false;
        if (!iops_are_met(disk, held) || !throughput_is_met(disk, held) ||
            ((tree_get(disk, "tags") || tree_get(disk, "tagsAll")) && !tags_are_met(disk, held, s)))
            return false;
    }
    return true;
}

bool ec2_disks_same_tags(UNUSED json_t *want, UNUSED json_t *have, const struct scope *s)
{
    json_t *disk;

    TREE_EACH(disk, tree_get(s->want, "ebsBlockDevice"))
        if (data_disk_for(disk, s) && !tags_are_met(disk, data_disk_for(disk, s), s))
            return false;
    return !tree_get(s->have, ROOT) || ec2_same_root_tags(NULL, NULL, s);
}

json_t *ec2_disks_fixed_data(json_t *value, UNUSED const json_t *want)
{
    json_t *parts = json_array(), *disk;

    TREE_EACH(disk, value) {
        json_t *part = json_object();

        FIELD_EACH(field, fields_of(DATA_DISK))
            if (field->flags & FIELD_IMMUTABLE)
                tree_put(part, field->name, json_incref(tree_get(disk, field->name)));
        json_array_append_new(parts, part);
    }
    return parts;
}

/* ---- Writing ---- */

static void put_number(json_t *params, const char *name, int64_t value)
{
    tree_put(params, name, value ? json_integer(value) : NULL);
}

static void put_speeds(json_t *params, const json_t *want, const char *type)
{
    put_number(params, "Iops", iops_of(want, type));
    put_number(params, "Throughput", throughput_of(want, type));
}

/* Everything travels in one call, since a volume takes few modifications in a day. */
static int plan_volume(const json_t *want, const json_t *have, const struct scope *s, json_t **call, struct error *err)
{
    const char *type = type_of(want, have);
    int64_t size = tree_int(want, "volumeSize"), held = tree_int(have, "volumeSize");
    bool slow = !iops_are_met(want, have), narrow = !throughput_is_met(want, have);

    if (!tree_is(have, "volumeType", type) || size > held || (slow && iops_of(want, type)) ||
        (narrow && throughput_of(want, type))) {
        json_t *params = json_pack("{s:O*, s:s*}", "VolumeId", tree_get(have, "volumeId"), "VolumeType", type);

        put_number(params, "Size", size > held ? size : 0);
        put_speeds(params, want, type);
        return call_plan(CALL("ModifyVolume"), params, s, call, err);
    }
    if (size && size < held)
        return error_set(
            err, ERR_INVALID,
            "volumeSize of %s is %lld in AWS and %lld in the spec, and a volume cannot shrink: raise the value",
            text_or(tree_text(have, "deviceName"), "?"), (long long)held, (long long)size);
    if (slow || narrow)
        return error_set(err, ERR_INVALID, "%s of %s cannot be set on a %s volume: remove it, or choose gp3",
                         slow ? "iops" : "throughput", text_or(tree_text(have, "deviceName"), "?"), type);
    return PLAN_NOTHING;
}

static int plan_disk(const json_t *want, const json_t *have, const struct scope *s, json_t **call, struct error *err)
{
    json_t *fate = tree_get(want, "deleteOnTermination");
    json_auto_t *put = json_object(), *drop = json_object();

    if (!have)
        return PLAN_NOTHING;
    if (!tree_text(have, "volumeType"))
        return PLAN_WAIT;
    if (tag_gap(want, have, s, put, drop)) {
        struct scope volume = *s;

        volume.id = tree_text(have, "volumeId");
        return retag_plan(&volume, put, drop, call, err);
    }
    if (fate && !tree_equal(fate, tree_get(have, "deleteOnTermination")))
        return call_plan(CALL("ModifyInstanceAttribute"),
                         json_pack("{s:[{s:O*, s:{s:O}}]}", "BlockDeviceMapping", "DeviceName",
                                   tree_get(have, "deviceName"), "Ebs", "DeleteOnTermination", fate),
                         s, call, err);
    return plan_volume(want, have, s, call, err);
}

int ec2_plan_disks(const struct scope *s, const struct change *change, json_t **call, struct error *err)
{
    bool root = text_starts(change->path, ROOT);
    int plan = PLAN_NOTHING;
    json_t *disk;

    if (root && !tree_get(s->have, ROOT))
        return error_set(err, ERR_INVALID, "the instance has no EBS root volume: remove " ROOT);
    if (!text_equal(change->path, "ebsBlockDevice"))
        plan = plan_disk(tree_get(s->want, ROOT), tree_get(s->have, ROOT), s, call, err);
    TREE_EACH(disk, tree_get(s->want, "ebsBlockDevice"))
        if (!root && plan == PLAN_NOTHING)
            plan = plan_disk(disk, data_disk_for(disk, s), s, call, err);
    return plan;
}

static json_t *mapping_for(const struct field *fields, json_t *want, const char *name, json_t *image,
                           const struct scope *s)
{
    json_t *given = tree_find(tree_get(image, "blockDeviceMapping"), "deviceName", name);
    json_t *ebs = call_encode(&(struct field){ .type = FIELD_BLOCK, .fields = fields }, want, s);

    if (!ebs)
        ebs = json_object();
    put_number(ebs, "VolumeSize", tree_int(want, "volumeSize"));
    put_speeds(ebs, want, type_of(want, tree_get(given, "ebs")));
    if (!tree_get(ebs, "DeleteOnTermination"))
        tree_put(ebs, "DeleteOnTermination", json_true());
    return json_pack("{s:s*, s:o}", "DeviceName", name, "Ebs", ebs);
}

/* Some images name a partition, such as /dev/sda1, and map its whole disk, which then comes first. */
static const char *root_of(json_t *image)
{
    const char *name = tree_text(image, "rootDeviceName");
    json_t *mappings = tree_get(image, "blockDeviceMapping");

    if (!name || tree_find(mappings, "deviceName", name) || !tree_get(mappings, "0.ebs"))
        return name;
    return tree_text(mappings, "0.deviceName");
}

int disks_launch(json_t *params, json_t *image, const struct scope *s, struct error *err)
{
    const char *root = root_of(image);
    json_auto_t *mappings = json_array();
    json_t *disk = tree_get(s->want, ROOT);

    if (disk && !root)
        return error_set(err, ERR_MISSING,
                         ROOT " needs the name of the image's root device, and AWS does not show the image: set ami "
                              "to the id of an image in this region");
    if (disk)
        json_array_append_new(mappings, mapping_for(fields_of(ROOT), disk, root, image, s));
    TREE_EACH(disk, tree_get(s->want, "ebsBlockDevice"))
        json_array_append_new(mappings,
                              mapping_for(fields_of(DATA_DISK), disk, tree_text(disk, "deviceName"), image, s));
    TREE_EACH(disk, tree_get(s->want, "ephemeralBlockDevice")) {
        bool hidden = tree_true(disk, "noDevice");

        json_array_append_new(mappings, json_pack("{s:s*, s:s*}", "DeviceName", tree_text(disk, "deviceName"),
                                                  hidden ? "NoDevice" : "VirtualName",
                                                  hidden ? "" : tree_text(disk, "virtualName")));
    }
    if (json_array_size(mappings))
        json_object_set(params, "BlockDeviceMapping", mappings);
    return 0;
}
