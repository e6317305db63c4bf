"""EC2 Auto Scaling, in moto. It keeps a group's sizes, instances, tags and attachments, and forgets most else."""

import uuid
from datetime import UTC, datetime

from rig.front import backend
from rig.front.call import AwsError, Call
from rig.front.hooks import after, around, before, instead

LAUNCH = ("LaunchConfigurationName", "LaunchTemplate", "MixedInstancesPolicy")
SETTINGS = (
    *("AvailabilityZoneDistribution", "CapacityRebalance", "CapacityReservationSpecification", "Context"),
    *("DefaultCooldown", "DefaultInstanceWarmup", "DeletionProtection", "DesiredCapacityType", "HealthCheckType"),
    *("HealthCheckGracePeriod", "InstanceMaintenancePolicy", "MaxInstanceLifetime", "PlacementGroup"),
    *("ServiceLinkedRoleARN", "TerminationPolicies", "NewInstancesProtectedFromScaleIn"),
)
NONE = {
    "DefaultInstanceWarmup": -1,
    "InstanceMaintenancePolicy": {"MinHealthyPercentage": -1, "MaxHealthyPercentage": -1},
    "MaxInstanceLifetime": 0,
    "PlacementGroup": "",
}
DISTRIBUTION = {
    "OnDemandAllocationStrategy": "prioritized",
    "OnDemandBaseCapacity": 0,
    "OnDemandPercentageAboveBaseCapacity": 100,
    "SpotAllocationStrategy": "lowest-price",
    "SpotInstancePools": 2,
}
ACTIVE = ("Pending", "InProgress", "Baking")


def invalid(message: str) -> AwsError:
    return AwsError("ValidationError", message)


def group(call: Call, name: str | None = None):
    name = name or call.params["AutoScalingGroupName"]
    if name not in backend.state(call).autoscaling_groups:
        raise invalid(f"Group {name} not found")
    return backend.state(call).autoscaling_groups[name]


def kept(call: Call, part: str, name: str | None = None) -> dict:
    """What moto does not store of a group."""
    return backend.extras(group(call, name)).setdefault(part, {})


def _template(call: Call, given: dict, present: dict | None = None) -> dict:
    if ("LaunchTemplateId" in given) == ("LaunchTemplateName" in given):
        raise invalid("Valid requests must contain either launchTemplateId or LaunchTemplateName")
    for each in backend.state(call, "ec2").launch_templates.values():
        if given.get("LaunchTemplateId") == each.id or given.get("LaunchTemplateName") == each.name:
            version = given.get("Version") or (present or {}).get("Version", "$Default")
            return {"LaunchTemplateId": each.id, "LaunchTemplateName": each.name, "Version": version}
    raise invalid("The specified launch template does not exist.")


def _mixed(call: Call, given: dict, present: dict) -> dict:
    old, new = present.get("LaunchTemplate", {}), given["LaunchTemplate"]
    name = "LaunchTemplateSpecification"
    overrides = [
        each | ({name: _template(call, each[name])} if name in each else {}) for each in new.get("Overrides", [])
    ]
    distribution = present.get("InstancesDistribution", DISTRIBUTION) | given.get("InstancesDistribution", {})
    if distribution["SpotAllocationStrategy"] != "lowest-price":
        if "SpotInstancePools" in given.get("InstancesDistribution", {}):
            raise invalid("SpotInstancePools needs the strategy lowest-price.")
        distribution.pop("SpotInstancePools", None)
    return {
        "LaunchTemplate": {
            name: _template(call, new[name], old.get(name)),
            "Overrides": overrides if "Overrides" in new else old.get("Overrides", []),
        },
        "InstancesDistribution": {key: value for key, value in distribution.items() if value != ""},
    }


def _launch(call: Call, present: dict) -> dict:
    given = {name: call.params[name] for name in LAUNCH if name in call.params}
    if len(given) > 1:
        raise invalid("Valid requests must contain either LaunchTemplate, LaunchConfigurationName or a mixed policy.")
    if "LaunchTemplate" in given:
        return {"LaunchTemplate": _template(call, given["LaunchTemplate"], present.get("LaunchTemplate"))}
    if "MixedInstancesPolicy" in given:
        name = "MixedInstancesPolicy"
        return {name: _mixed(call, given[name], present.get(name, {}))}
    if given and given["LaunchConfigurationName"] not in backend.state(call).launch_configurations:
        raise invalid("Launch configuration name not found")
    return given or present


def _check_sizes(least: int, desired: int, most: int) -> None:
    if not least <= desired <= most:
        raise invalid(f"Desired capacity:{desired} must be between the specified min size:{least} and max size:{most}")


def _keep_settings(call: Call, launch: dict) -> None:
    backend.extras(group(call))["launch"] = launch
    kept(call, "settings").update({name: call.params[name] for name in SETTINGS if name in call.params})


@around("autoscaling", "CreateAutoScalingGroup")
def create_group(call: Call, proceed) -> dict:
    params, name = call.params, call.params["AutoScalingGroupName"]
    if name in backend.state(call).autoscaling_groups:
        raise AwsError("AlreadyExists", f"AutoScalingGroup by this name already exists - {name}")
    _check_sizes(params["MinSize"], params.get("DesiredCapacity", params["MinSize"]), params["MaxSize"])
    launch = _launch(call, {})
    # moto would register the instances with target groups of its own, and those are the front's.
    backend.state(call).update_attached_target_groups = lambda _: None
    result = proceed()
    role = f"arn:aws:iam::{call.account}:role/aws-service-role/autoscaling.amazonaws.com/AWSServiceRoleForAutoScaling"
    kept(call, "settings").update(
        AutoScalingGroupARN=arn(call, "autoScalingGroup", f"autoScalingGroupName/{name}"),
        AvailabilityZoneDistribution={"CapacityDistributionStrategy": "balanced-best-effort"},
        CapacityReservationSpecification={"CapacityReservationPreference": "default"},
        HealthCheckGracePeriod=0,
        ServiceLinkedRoleARN=role,
        TerminationPolicies=["Default"],
    )
    _keep_settings(call, launch)
    _attach(call, params.get("TrafficSources", []))
    for hook in params.get("LifecycleHookSpecificationList", []):
        backend.state(call).create_lifecycle_hook(hook["LifecycleHookName"], name, hook["LifecycleTransition"], 0, None)
        kept(call, "LifecycleHooks")[hook["LifecycleHookName"]] = hook
    return result


def arn(call: Call, type: str, path: str) -> str:
    return f"arn:aws:autoscaling:{call.region}:{call.account}:{type}:{uuid.uuid4()}:{path}"


@instead("autoscaling", "UpdateAutoScalingGroup")
def update_group(call: Call) -> dict:
    """New bounds take the desired capacity along. moto goes on launching what the group was made with."""
    params, found = call.params, group(call)
    least, most = params.get("MinSize", found.min_size), params.get("MaxSize", found.max_size)
    desired = params.get("DesiredCapacity", min(max(found.desired_capacity, least), most))
    _check_sizes(least, desired, most)
    _keep_settings(call, _launch(call, kept(call, "launch")))
    found.min_size, found.max_size = least, most
    if "AvailabilityZones" in params or "VPCZoneIdentifier" in params:
        found.availability_zones, found.vpc_zone_identifier = [], None
        found._set_azs_and_vpcs(params.get("AvailabilityZones", []), params.get("VPCZoneIdentifier"))
    found.new_instances_protected_from_scale_in = kept(call, "settings").get("NewInstancesProtectedFromScaleIn", False)
    found.set_desired_capacity(desired)
    return {}


@instead("autoscaling", "SetDesiredCapacity")
def set_capacity(call: Call) -> dict:
    _check_sizes(group(call).min_size, call.params["DesiredCapacity"], group(call).max_size)
    group(call).set_desired_capacity(call.params["DesiredCapacity"])
    return {}


@after("autoscaling", "SetInstanceProtection")
def scale_in(call: Call, _: dict) -> None:
    group(call).set_desired_capacity(group(call).desired_capacity)


@around("autoscaling", "DeleteAutoScalingGroup")
def delete_group(call: Call, proceed) -> dict:
    state, name, force = backend.state(call), call.params["AutoScalingGroupName"], call.params.get("ForceDelete")
    protection = kept(call, "settings").get("DeletionProtection")
    if protection == "prevent-all-deletion" or (force and protection == "prevent-force-deletion"):
        raise invalid("The group has deletion protection.")
    if not force and (group(call).instance_states or kept(call, "pool")):
        raise AwsError("ResourceInUse", "You cannot delete an AutoScalingGroup while there are instances in the group.")
    for parts in (state.policies, state.scheduled_actions, state.lifecycle_hooks):
        for key in [key for key, part in parts.items() if part.auto_scaling_group_name == name]:
            del parts[key]
    return proceed()


@after("autoscaling", "DescribeAutoScalingGroups")
def describe_groups(call: Call, result: dict) -> None:
    for shown in result["AutoScalingGroups"]:
        name = shown["AutoScalingGroupName"]
        if kept(call, "launch", name):
            for member in (*LAUNCH, "WarmPoolConfiguration", *NONE):
                shown.pop(member, None)
        settings = kept(call, "settings", name)
        shown |= kept(call, "launch", name) | {key: value for key, value in settings.items() if value != NONE.get(key)}
        shown["EnabledMetrics"] = [{"Metric": each, "Granularity": "1Minute"} for each in kept(call, "metrics", name)]
        sources = dict.fromkeys(shown.get("TargetGroupARNs", []), "elbv2") | kept(call, "sources", name)
        sources |= dict.fromkeys(shown.get("LoadBalancerNames", []), "elb")
        shown["TrafficSources"] = [{"Identifier": each, "Type": type} for each, type in sources.items()]
        if pool := kept(call, "pool", name):
            most = pool.get("MaxGroupPreparedCapacity", shown["MaxSize"])
            shown["WarmPoolConfiguration"] = pool
            shown["WarmPoolSize"] = max(pool["MinSize"], most - shown["DesiredCapacity"])


@instead("autoscaling", "EnableMetricsCollection", "DisableMetricsCollection")
def collect_metrics(call: Call) -> dict:
    metrics = kept(call, "metrics")
    for name in call.params.get("Metrics") or [*metrics, "GroupMinSize", "GroupMaxSize"]:
        metrics[name] = True
        if call.action.startswith("Disable"):
            del metrics[name]
    return {}


def _attach(call: Call, sources: list[dict]) -> None:
    for source in sources:
        if ":elasticloadbalancing:" in source["Identifier"]:
            group(call).append_target_groups([source["Identifier"]])
        else:
            kept(call, "sources")[source["Identifier"]] = source.get("Type", "elb")


@instead("autoscaling", "AttachTrafficSources")
def attach_sources(call: Call) -> dict:
    _attach(call, call.params["TrafficSources"])
    return {}


@instead("autoscaling", "DetachTrafficSources")
def detach_sources(call: Call) -> dict:
    for name in (source["Identifier"] for source in call.params["TrafficSources"]):
        if not kept(call, "sources").pop(name, None):
            group(call).target_group_arns.remove(name)
    return {}


@instead("autoscaling", "AttachLoadBalancer*", "DetachLoadBalancer*")
def attach_balancers(call: Call) -> dict:
    """moto would look for them among its own, but target groups are the front's, and it has no classic balancers."""
    present = group(call).target_group_arns if "TargetGroupARNs" in call.params else group(call).load_balancer_names
    given = call.params.get("TargetGroupARNs") or call.params["LoadBalancerNames"]
    present[:] = [each for each in present if each not in given] + (given if call.action.startswith("Attach") else [])
    return {}


@instead("autoscaling", "DescribeTrafficSources")
def describe_sources(call: Call) -> dict:
    sources = dict.fromkeys(group(call).target_group_arns, "elbv2") | kept(call, "sources")
    return {"TrafficSources": [{"Identifier": each, "Type": type, "State": "Added"} for each, type in sources.items()]}


@before("autoscaling", "*tachLoadBalancer*", "*Processes", "Put*", "DescribeLifecycleHooks")
def need_group(call: Call) -> None:
    group(call)


@before("autoscaling", "CreateOrUpdateTags", "DeleteTags")
def need_tagged_groups(call: Call) -> None:
    for tag in call.params["Tags"]:
        if not {"ResourceId", "ResourceType"} <= tag.keys() or ("PropagateAtLaunch" not in tag and "Cr" in call.action):
            raise invalid("Incomplete tags information for these tags")
        group(call, tag["ResourceId"])


@instead("autoscaling", "PutWarmPool")
def put_pool(call: Call) -> dict:
    pool = kept(call, "pool")
    pool |= {"MinSize": 0, "PoolState": "Stopped"} | pool | call.params
    del pool["AutoScalingGroupName"]
    if pool.get("MaxGroupPreparedCapacity") == -1:
        del pool["MaxGroupPreparedCapacity"]
    return {}


@instead("autoscaling", "DescribeWarmPool")
def describe_pool(call: Call) -> dict:
    return {"Instances": []} | ({"WarmPoolConfiguration": kept(call, "pool")} if kept(call, "pool") else {})


@instead("autoscaling", "DeleteWarmPool")
def delete_pool(call: Call) -> dict:
    pool, found = kept(call, "pool"), group(call)
    size = max(pool.get("MinSize", 0), pool.get("MaxGroupPreparedCapacity", found.max_size) - found.desired_capacity)
    if size and not call.params.get("ForceDelete"):
        raise AwsError("ResourceInUse", "You cannot delete a warm pool while it has instances.")
    pool.clear()
    return {}


@instead("autoscaling", "StartInstanceRefresh")
def start_refresh(call: Call) -> dict:
    """It stays in progress until it is cancelled."""
    refreshes, id = kept(call, "refreshes"), str(uuid.uuid4())
    if any(state in (*ACTIVE, "Cancelling") for state in refreshes.values()):
        raise AwsError("InstanceRefreshInProgress", "An Instance Refresh is already in progress.")
    if call.params.get("Preferences", {}).get("AutoRollback") and "DesiredConfiguration" not in call.params:
        raise invalid("The AutoRollback parameter cannot be set to true when DesiredConfiguration is empty.")
    refreshes[id] = "InProgress"
    return {"InstanceRefreshId": id}


@instead("autoscaling", "CancelInstanceRefresh")
def cancel_refresh(call: Call) -> dict:
    for id, state in kept(call, "refreshes").items():
        if state in ACTIVE:
            kept(call, "refreshes")[id] = "Cancelling"
            return {"InstanceRefreshId": id}
    raise AwsError("ActiveInstanceRefreshNotFound", "No in progress or pending Instance Refresh found.")


@instead("autoscaling", "DescribeInstanceRefreshes")
def describe_refreshes(call: Call) -> dict:
    refreshes = kept(call, "refreshes")
    shown = [{"InstanceRefreshId": id, "Status": state} for id, state in reversed(refreshes.items())]
    refreshes |= {id: "Cancelled" for id, state in refreshes.items() if state == "Cancelling"}
    return {"InstanceRefreshes": shown}


@instead("autoscaling", "PutNotificationConfiguration")
def put_notification(call: Call) -> dict:
    kept(call, "notifications")[call.params["TopicARN"]] = call.params["NotificationTypes"]
    return {}


@instead("autoscaling", "DeleteNotificationConfiguration")
def delete_notification(call: Call) -> dict:
    if not kept(call, "notifications").pop(call.params["TopicARN"], None):
        raise invalid("The notification configuration doesn't exist")
    return {}


@instead("autoscaling", "DescribeNotificationConfigurations")
def describe_notifications(call: Call) -> dict:
    names = [*backend.state(call).autoscaling_groups]
    found = [
        {"AutoScalingGroupName": name, "TopicARN": topic, "NotificationType": event}
        for name in names
        if name in call.params.get("AutoScalingGroupNames", names)
        for topic, events in kept(call, "notifications", name).items()
        for event in events
    ]
    return {"NotificationConfigurations": found}


# By action: the list that describes what it puts, the parameter that names that, and AWS's defaults.
PARTS = {
    "PutLifecycleHook": ("LifecycleHooks", "LifecycleHookName", {"HeartbeatTimeout": 3600, "DefaultResult": "ABANDON"}),
    "PutScalingPolicy": ("ScalingPolicies", "PolicyName", {"PolicyType": "SimpleScaling", "Enabled": True}),
    "PutScheduledUpdateGroupAction": ("ScheduledUpdateGroupActions", "ScheduledActionName", {}),
}
OF_A_POLICY = {
    "SimpleScaling": ("ScalingAdjustment", "Cooldown"),
    "StepScaling": ("StepAdjustments", "MetricAggregationType"),
    "TargetTrackingScaling": ("TargetTrackingConfiguration",),
    "PredictiveScaling": ("PredictiveScalingConfiguration",),
}


@before("autoscaling", "PutScalingPolicy")
def check_policy(call: Call) -> None:
    type = call.params.get("PolicyType", "SimpleScaling")
    others = {name for other, names in OF_A_POLICY.items() if other != type for name in names}
    if OF_A_POLICY[type][0] not in call.params or any(call.params.get(name) for name in others):
        raise invalid(f"The parameters do not suit a {type} policy.")


@before("autoscaling", "PutScheduledUpdateGroupAction")
def check_start(call: Call) -> None:
    if "StartTime" in call.params and call.params["StartTime"] < datetime.now(UTC):
        raise invalid("Given start time is in the past")


@after("autoscaling", *PARTS)
def keep_part(call: Call, _: dict) -> None:
    part, name, defaults = PARTS[call.action]
    given = {key: value for key, value in call.params.items() if value != ""}
    if given.get("PolicyType") == "StepScaling":
        given.setdefault("MetricAggregationType", "Average")
    if metadata := kept(call, part).get(call.params[name], {}).get("NotificationMetadata"):
        given.setdefault("NotificationMetadata", metadata)
    kept(call, part)[call.params[name]] = defaults | given


@after("autoscaling", "DescribeLifecycleHooks", "DescribePolicies", "DescribeScheduledActions")
def describe_parts(call: Call, result: dict) -> None:
    for part, name, _ in PARTS.values():
        for shown in result.get(part, []):
            whole = kept(call, part, shown["AutoScalingGroupName"]).get(shown[name], dict(shown))
            own = {
                key: shown[key] for key in ("AutoScalingGroupName", "PolicyARN", "ScheduledActionARN") if key in shown
            }
            shown.clear()
            shown |= own | whole


@around("autoscaling", "CreateLaunchConfiguration")
def create_configuration(call: Call, proceed) -> dict:
    name, every = call.params["LaunchConfigurationName"], backend.state(call).launch_configurations
    if name in every:
        raise AwsError("AlreadyExists", f"Launch Configuration by this name already exists - {name}")
    usual = {"InstanceMonitoring": {"Enabled": True}, "EbsOptimized": False}
    usual["LaunchConfigurationARN"] = arn(call, "launchConfiguration", f"launchConfigurationName/{name}")
    given, result = usual | call.params, proceed()
    backend.extras(every[name]).update(given)
    return result


@after("autoscaling", "DescribeLaunchConfigurations")
def describe_configurations(call: Call, result: dict) -> None:
    for shown in result["LaunchConfigurations"]:
        shown |= backend.extras(backend.state(call).launch_configurations[shown["LaunchConfigurationName"]])


@before("autoscaling", "DeleteLaunchConfiguration")
def refuse_in_use(call: Call) -> None:
    for name in backend.state(call).autoscaling_groups:
        if kept(call, "launch", name).get("LaunchConfigurationName") == call.params["LaunchConfigurationName"]:
            raise AwsError("ResourceInUse", f"Cannot delete launch configuration because it is attached to {name}")
