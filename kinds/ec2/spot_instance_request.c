/* A request's raw is its own item, laid over that of its instance if one is alive. "phase" is the state of the two. */
#include "kinds/ec2/instance_parts.h"

/* The reservation's instance that answers the request, unless it is terminated. */
json_t *ec2_pick_spot_instance(json_t *item, const struct scope *s)
{
    json_t *instance = tree_find(tree_get(item, "instancesSet"), "spotInstanceRequestId", s->id);
    struct scope own = *s;

    own.id = tree_text(instance, "instanceId");
    return own.id && !tree_is(instance, "instanceState.name", "terminated") ? ec2_pick_instance(item, &own) : NULL;
}

/* A request that is over still counts while its instance runs, or another would be launched beside that. */
static const char *phase_of(const json_t *request, const json_t *instance)
{
    const char *state = tree_text(request, "state"), *life = tree_text(instance, "instanceState.name");

    if (!text_among(state, "closed cancelled"))
        return text_among(life, "pending stopping") ? life : state;
    if (life)
        return life;
    return tree_is(request, "status.code", "request-canceled-and-instance-running") ? state : "over";
}

json_t *ec2_pick_spot_request(json_t *item, const struct scope *s)
{
    static const char *const asked[] = { "imageId", "instanceType", "keyName" };
    json_t *raw = s->raw ? json_copy(s->raw) : json_object(), *instance_id = tree_get(s->raw, "instanceId");

    json_object_del(raw, "tagSet");
    json_object_update(raw, item);
    for (size_t i = 0; !instance_id && i < ARRAY_LEN(asked); i++)
        tree_put(raw, asked[i], json_incref(tree_get(tree_get(item, "launchSpecification"), asked[i])));
    tree_put(raw, "spotInstanceId", json_incref(instance_id ? instance_id : tree_get(item, "instanceId")));
    tree_put(raw, "instanceId", json_incref(instance_id));
    tree_put_text(raw, "phase", phase_of(item, s->raw));
    return raw;
}

/* The first of the wanted settings that only RunInstances can give an instance, or NULL. */
static const char *needs_run_instances(const json_t *want)
{
    static const char *const paths[] = {
        "launchTemplate",
        "cpuOptions",
        "enclaveOptions.enabled",
        "hibernation",
        "hostId",
        "hostResourceGroupArn",
        "placementGroupId",
        "placementPartitionNumber",
        "capacityReservationSpecification",
        "secondaryNetworkInterface",
        "privateDnsNameOptions.hostnameType",
    };

    for (size_t i = 0; i < ARRAY_LEN(paths); i++)
        if (!tree_is_zero(tree_get(want, paths[i])))
            return paths[i];
    return NULL;
}

const char *ec2_spot_call(const json_t *want)
{
    return needs_run_instances(want) ? NULL : "RequestSpotInstances";
}

int ec2_shape_spot_launch(json_t *params, const struct scope *s, struct error *err)
{
    const char *setting = needs_run_instances(s->want);

    if (tree_get(params, "LaunchGroup") || tree_get(params, "ValidFrom"))
        return error_set(err, ERR_INVALID, "no call of AWS takes %s together with launchGroup or validFrom: remove one",
                         setting);
    if (tree_is(s->want, "spotType", "persistent") &&
        !text_among(tree_text(s->want, "instanceInterruptionBehavior"), "stop hibernate"))
        return error_set(err, ERR_INVALID,
                         "with %s, AWS takes no persistent request that terminates its instance: set spotType to "
                         "one-time, or instanceInterruptionBehavior to stop",
                         setting);
    return ec2_shape_launch(params, s, err);
}

/* What has no place here is set once there is an instance. */
int ec2_shape_spot_request(json_t *params, const struct scope *s, struct error *err)
{
    static const char *const launched[] = {
        "ImageId",      "InstanceType",     "KeyName",           "UserData",        "Placement",
        "SubnetId",     "Monitoring",       "SecurityGroup",     "SecurityGroupId", "BlockDeviceMapping",
        "EbsOptimized", "NetworkInterface", "IamInstanceProfile"
    };
    static const char *const moves[][2] = {
        { "InstanceCount", "InstanceCount" },
        { "LaunchGroup", "LaunchGroup" },
        { "ValidFrom", "ValidFrom" },
        { "InstanceMarketOptions.SpotOptions.ValidUntil", "ValidUntil" },
        { "InstanceMarketOptions.SpotOptions.MaxPrice", "SpotPrice" },
        { "InstanceMarketOptions.SpotOptions.SpotInstanceType", "Type" },
        { "InstanceMarketOptions.SpotOptions.InstanceInterruptionBehavior", "InstanceInterruptionBehavior" },
    };
    json_auto_t *run = json_copy(params);

    json_object_clear(params);
    tree_put(params, "TagSpecification", tree_copy(tree_get(run, "TagSpecification")));
    /* This call has addresses only inside an interface, which a launch gets by having a list of secondary ones. */
    if (!tree_get(run, "PrivateIpAddresses") &&
        (tree_get(run, "PrivateIpAddress") || tree_get(run, "Ipv6Address") || tree_get(run, "Ipv6AddressCount") ||
         tree_get(run, "EnablePrimaryIpv6")))
        tree_put(run, "PrivateIpAddresses", json_array());
    if (ec2_shape_launch(run, s, err) < 0)
        return -1;
    if (!tree_count(tree_get(run, "NetworkInterface.0.PrivateIpAddresses")))
        json_object_del(tree_get(run, "NetworkInterface.0"), "PrivateIpAddresses");
    tree_put(params, "LaunchSpecification", json_object());
    for (size_t i = 0; i < ARRAY_LEN(launched); i++)
        tree_put(tree_get(params, "LaunchSpecification"), launched[i], json_incref(tree_get(run, launched[i])));
    for (size_t i = 0; i < ARRAY_LEN(moves); i++)
        tree_put(params, moves[i][1], json_incref(tree_get(run, moves[i][0])));
    return 0;
}
