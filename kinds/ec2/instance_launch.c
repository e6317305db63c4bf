/* What RunInstances needs beyond the table's parameters. */
#include "kinds/ec2/instance_parts.h"

int ec2_shape_template_version(json_t *params, const struct scope *s, UNUSED struct error *err)
{
    if (tree_get(params, "LaunchTemplateId"))
        json_object_del(params, "LaunchTemplateName");
    tree_put_text(params, "LaunchTemplateVersion.0", text_or(tree_text(s->want, "launchTemplate.version"), "$Default"));
    return 0;
}

/* Parameters that describe the primary interface, and their names inside a NetworkInterface. */
static const struct {
    const char *field, *outer, *inner;
} addressing[] = {
    { "subnetId", "SubnetId", "SubnetId" },
    { "vpcSecurityGroupIds", "SecurityGroupId", "SecurityGroupId" },
    { "privateIp", "PrivateIpAddress", "PrivateIpAddress" },
    { "ipv6AddressCount", "Ipv6AddressCount", "Ipv6AddressCount" },
    { "ipv6Addresses", "Ipv6Address", "Ipv6Addresses" },
    { "enablePrimaryIpv6", "EnablePrimaryIpv6", "PrimaryIpv6" },
    { "associatePublicIpAddress", "AssociatePublicIpAddress", "AssociatePublicIpAddress" },
    { "secondaryPrivateIps", "PrivateIpAddresses", "PrivateIpAddresses" },
};

/* Existing interfaces bring their own addresses. Groups and secondary addresses follow as updates. */
static int use_interfaces(json_t *params, struct error *err)
{
    for (size_t i = 0; i < ARRAY_LEN(addressing); i++) {
        if (!tree_is_zero(tree_get(params, addressing[i].outer)) &&
            !text_among(addressing[i].field, "vpcSecurityGroupIds secondaryPrivateIps"))
            return error_set(err, ERR_INVALID, "%s cannot be given with an existing network interface: remove it",
                             addressing[i].field);
        json_object_del(params, addressing[i].outer);
    }
    return 0;
}

/* Some settings exist only inside a NetworkInterface, and EC2 then refuses the others outside it. */
static void describe_interface(json_t *params)
{
    json_t *interface = json_pack("{s:i, s:b}", "DeviceIndex", 0, "DeleteOnTermination", true);

    for (size_t i = 0; i < ARRAY_LEN(addressing); i++) {
        tree_put(interface, addressing[i].inner, json_incref(tree_get(params, addressing[i].outer)));
        json_object_del(params, addressing[i].outer);
    }
    tree_put(params, "NetworkInterface.0", interface);
}

static int shape_network(json_t *params, const struct scope *s, struct error *err)
{
    json_t *secondary;

    TREE_EACH(secondary, tree_get(params, "SecondaryInterface"))
        if (!tree_get(secondary, "DeleteOnTermination"))
            tree_put(secondary, "DeleteOnTermination", json_true());
    if (tree_get(s->want, "primaryNetworkInterface"))
        tree_put(params, "NetworkInterface.0.DeviceIndex", json_integer(0));
    if (tree_get(params, "Ipv6Address"))
        json_object_del(params, "Ipv6AddressCount");
    if (tree_get(params, "NetworkInterface"))
        return use_interfaces(params, err);
    if (tree_get(params, "AssociatePublicIpAddress") || tree_get(params, "PrivateIpAddresses"))
        describe_interface(params);
    return 0;
}

/* A shape for the calls that take IamInstanceProfile.Name, which may hold an ARN. */
int ec2_shape_profile(json_t *params, UNUSED const struct scope *s, UNUSED struct error *err)
{
    json_t *name = tree_get(params, "IamInstanceProfile.Name");

    if (text_starts(json_string_value(name), "arn:"))
        tree_put(params, "IamInstanceProfile", json_pack("{s:O}", "Arn", name));
    return 0;
}

int ec2_shape_launch(json_t *params, const struct scope *s, struct error *err)
{
    if (!tree_get(params, "LaunchTemplate") && !(tree_get(params, "ImageId") && tree_get(params, "InstanceType")))
        return error_set(err, ERR_MISSING, "spec.forProvider: ami and instanceType must be set, or launchTemplate");
    if (tree_get(params, "LaunchTemplate.LaunchTemplateId"))
        tree_put(params, "LaunchTemplate.LaunchTemplateName", NULL);
    if (tree_get(params, "InstanceMarketOptions.SpotOptions"))
        tree_put_text(params, "InstanceMarketOptions.MarketType", "spot");
    /* A Spot request refuses the parameter even when it is false. */
    if (!tree_true(params, "DisableApiStop"))
        json_object_del(params, "DisableApiStop");
    ec2_specify_tags(params, "volume", tree_get(s->want, "volumeTags"));
    if (ec2_shape_profile(params, s, err) < 0 || shape_network(params, s, err) < 0 ||
        user_data_launch(params, s, err) < 0)
        return -1;
    return disks_launch(params, tree_get(s->raw, "images.0"), s, err);
}
