/* A Spot Fleet's launch specifications. */
#include "common/engine/decode.h"
#include "kinds/ec2/ec2.h"

/* AWS takes a profile by its name or by its ARN, and the ARN counts. */
int ec2_prepare_spot_fleet(json_t *want, UNUSED struct error *err)
{
    json_t *launch;

    TREE_EACH(launch, tree_get(want, "launchSpecification"))
        if (!text_empty(tree_text(launch, "iamInstanceProfileArn")))
            json_object_del(launch, "iamInstanceProfile");
    return 0;
}

int ec2_shape_fleet_images(json_t *params, const struct scope *s, UNUSED struct error *err)
{
    tree_put_text(params, "Filter.0.Name", "image-id");
    tree_put(params, "Filter.0.Value", tree_collect(s->want, "launchSpecification.ami"));
    return 0;
}

static int shape_disks(json_t *launch, const struct scope *s, struct error *err)
{
    const char *ami = text_or(tree_text(launch, "ImageId"), "");
    json_t *root = tree_get(tree_find(tree_get(s->raw, "images"), "imageId", ami), "rootDeviceName"), *mapping;

    if (tree_count(tree_get(launch, "Root")) > 1)
        return error_set(err, ERR_INVALID, "launchSpecification.rootBlockDevice takes one volume: remove the others");
    if (tree_get(launch, "Root.0") && !root)
        return error_set(err, ERR_MISSING,
                         "launchSpecification.rootBlockDevice needs the name of the image's root device, and AWS does "
                         "not show %s: set ami to the id of an image in this region",
                         ami);
    if (tree_get(launch, "Root.0"))
        tree_put(launch, "Root.0.DeviceName", json_incref(root));
    ec2_add_mappings(launch, "Root");
    TREE_EACH(mapping, tree_get(launch, "BlockDeviceMapping"))
        if (!tree_get(mapping, "Ebs.DeleteOnTermination"))
            tree_put(mapping, "Ebs.DeleteOnTermination", json_true());
    ec2_add_mappings(launch, "Ephemeral");
    return 0;
}

/* Only an interface can ask for a public address, and AWS then refuses the subnet and the groups outside it. */
static void shape_addressing(json_t *launch)
{
    json_t *groups = tree_get(launch, "SecurityGroupId"), *group;

    if (tree_true(launch, "AssociatePublicIpAddress")) {
        tree_put(launch, "NetworkInterfaceSet.0",
                 json_pack("{s:i, s:b, s:b, s:O*, s:O*}", "DeviceIndex", 0, "AssociatePublicIpAddress", true,
                           "DeleteOnTermination", true, "SubnetId", tree_get(launch, "SubnetId"), "SecurityGroupId",
                           groups));
        json_object_del(launch, "SubnetId");
    } else if (groups) {
        tree_put(launch, "GroupSet", json_array());
        TREE_EACH(group, groups)
            json_array_append_new(tree_get(launch, "GroupSet"), json_pack("{s:O}", "GroupId", group));
    }
    json_object_del(launch, "AssociatePublicIpAddress");
    json_object_del(launch, "SecurityGroupId");
}

int ec2_shape_spot_fleet(json_t *params, const struct scope *s, struct error *err)
{
    json_t *launch;

    TREE_EACH(launch, tree_get(params, "SpotFleetRequestConfig.LaunchSpecifications")) {
        if (shape_disks(launch, s, err) < 0)
            return -1;
        shape_addressing(launch);
        /* AWS takes an empty price for none, and upstream cannot read a fleet that lacks even that. */
        if (!tree_get(launch, "SpotPrice"))
            tree_put_text(launch, "SpotPrice", "");
        if (tree_count(tree_get(launch, "TagSpecificationSet.0.Tag")))
            tree_put_text(launch, "TagSpecificationSet.0.ResourceType", "instance");
        else
            json_object_del(launch, "TagSpecificationSet");
    }
    return 0;
}

/* AWS does not mark the root, and the image may be gone. So where the spec has a rootBlockDevice for that image, it is
 * the volume that the spec does not name beside it. */
static bool is_root(const json_t *mapping, const json_t *launch, const struct scope *s)
{
    bool rooted = false;
    json_t *wanted;

    TREE_EACH(wanted, tree_get(s->want, "launchSpecification")) {
        if (!tree_is(wanted, "ami", tree_text(launch, "imageId")) || !tree_get(wanted, "rootBlockDevice.0"))
            continue;
        if (tree_find(tree_get(wanted, "ebsBlockDevice"), "deviceName", tree_text(mapping, "deviceName")))
            return false;
        rooted = true;
    }
    return rooted && tree_get(mapping, "ebs");
}

static json_t *rearranged(json_t *launch, const struct scope *s)
{
    static const char *const spellings[] = { "SecurityGroupId", "SecurityGroupId.SecurityGroupId", "groupSet.groupId" };
    json_auto_t *interfaces = tree_collect(launch, "networkInterfaceSet");
    json_t *flat = json_copy(launch), *interface = json_array_get(interfaces, 0), *each;

    tree_put(flat, "root", json_array());
    tree_put(flat, "blockDeviceMapping", json_array());
    TREE_EACH(each, tree_get(launch, "blockDeviceMapping"))
        json_array_append(tree_get(flat, is_root(each, launch, s) ? "root" : "blockDeviceMapping"), each);
    if (!interface)
        return flat;
    tree_put(flat, "subnetId", json_incref(tree_get(interface, "subnetId")));
    tree_put(flat, "associatePublicIpAddress", json_incref(tree_get(interface, "associatePublicIpAddress")));
    tree_put(flat, "groupSet", json_array());
    /* The model names both this list and its items SecurityGroupId, where EC2's other replies have a groupSet. */
    for (size_t i = 0; i < ARRAY_LEN(spellings); i++) {
        json_auto_t *groups = tree_collect(interface, spellings[i]);

        TREE_EACH(each, groups)
            if (json_string_length(each))
                json_array_append_new(tree_get(flat, "groupSet"), json_pack("{s:O}", "groupId", each));
    }
    return flat;
}

json_t *ec2_read_fleet_launches(json_t *found, const struct scope *s)
{
    json_t *launches = found ? json_array() : NULL, *launch;
    struct error err;

    TREE_EACH(launch, found) {
        json_auto_t *flat = rearranged(launch, s);

        json_array_append_new(launches,
                              decode_fields(kind_field(s->kind, "launchSpecification")->fields, flat, s, &err));
    }
    return launches;
}

/* There is no second field for bytes, so text that is valid base64 is taken to be encoded already, as upstream does. */
json_t *ec2_write_fleet_user_data(json_t *value, const struct scope *s)
{
    json_t *encoded = ec2_normal_base64(value);

    return encoded ? encoded : write_blob(value, s);
}

/* @have is text, or base64 if the bytes are no text. */
bool ec2_same_fleet_user_data(json_t *want, json_t *have, const struct scope *s)
{
    json_auto_t *sent = ec2_write_fleet_user_data(want, s), *held = write_blob(have, s);

    return tree_equal(want, have) || tree_equal(sent, held) || tree_equal(sent, have);
}
