"""ECS's clusters, task definitions and capacity providers, in MiniStack. It keeps a definition as it was given, where
ECS fills in defaults, and it knows nothing of managed instances."""

import copy

from rig.front.backend import ministack
from rig.front.call import AwsError, Call
from rig.front.hooks import after, before

SCALING = {"status": "DISABLED", "targetCapacity": 100, "minimumScalingStepSize": 1, "maximumScalingStepSize": 10000}
SCALING |= {"instanceWarmupPeriod": 300}


def _store(call: Call, name: str) -> dict:
    with ministack.scope(call):
        return dict(getattr(ministack.module("ecs"), name).items())


@after("ecs", "CreateCluster", "UpdateCluster")
def keep_namespace(call: Call, result: dict) -> None:
    cluster = _store(call, "_clusters")[result["cluster"]["clusterName"]]
    if defaults := call.params.get("serviceConnectDefaults"):
        cluster["serviceConnectDefaults"] = defaults if defaults["namespace"] else None


@before("ecs", "DeleteCluster")
def refuse_with_services(call: Call) -> None:
    name = call.params["cluster"].rpartition("/")[2]
    if any(
        key.startswith(f"{name}/") and each["status"] == "ACTIVE" for key, each in _store(call, "_services").items()
    ):
        raise AwsError("ClusterContainsServicesException", "The cluster cannot be deleted while services are active.")


def _in_units(text: str, unit: str) -> str:
    return str(int(float(text[: -len(unit)]) * 1024)) if text.lower().endswith(unit) else text


@after("ecs", "RegisterTaskDefinition")
def fill_defaults(call: Call, result: dict) -> None:
    definition = _store(call, "_task_defs")[result["taskDefinition"]["taskDefinitionArn"].rpartition("/")[2]]
    definition["enableFaultInjection"] = call.params.get("enableFaultInjection")
    for name in ("executionRoleArn", "taskRoleArn", "pidMode", "ipcMode"):
        definition[name] = definition[name] or None
    for name, unit in (("cpu", "vcpu"), ("memory", "gb")):
        if name in definition:
            definition[name] = _in_units(definition[name], unit)
    if definition["proxyConfiguration"]:
        definition["proxyConfiguration"].setdefault("type", "APPMESH")
    for volume in definition["volumes"]:
        volume.get("efsVolumeConfiguration", {}).setdefault("rootDirectory", "/")
    for container in definition["containerDefinitions"]:
        for name in ("portMappings", "environment", "mountPoints", "volumesFrom", "systemControls"):
            container.setdefault(name, [])
        container["environment"].reverse()
        for port in container["portMappings"]:
            port.setdefault("protocol", "tcp")
            port.setdefault("hostPort", port.get("containerPort") if definition["networkMode"] == "awsvpc" else 0)
        if "healthCheck" in container:
            container["healthCheck"] = {"interval": 30, "timeout": 5, "retries": 3} | container["healthCheck"]


@before("ecs", "DescribeTaskDefinition")
def take_the_latest_active(call: Call) -> None:
    name = call.params["taskDefinition"]
    active = [
        each for each in _store(call, "_task_defs").values() if (each["family"], each["status"]) == (name, "ACTIVE")
    ]
    if active:
        call.params["taskDefinition"] = f"{name}:{max(each['revision'] for each in active)}"
    elif ":" not in name:
        raise AwsError("ClientException", "Unable to describe task definition.")


@after("ecs", "CreateCapacityProvider", "UpdateCapacityProvider")
def keep_provider(call: Call, result: dict) -> None:
    provider = _store(call, "_capacity_providers")[result["capacityProvider"]["name"]]
    if group := call.params.get("autoScalingGroupProvider"):
        kept = provider["autoScalingGroupProvider"]
        kept["managedDraining"] = group.get("managedDraining", kept.get("managedDraining", "ENABLED"))
        kept["managedScaling"] = SCALING | kept["managedScaling"]
        return
    given = copy.deepcopy(call.params["managedInstancesProvider"])
    option = provider.get("managedInstancesProvider", given)["instanceLaunchTemplate"].get("capacityOptionType")
    given["instanceLaunchTemplate"]["capacityOptionType"] = option or "ON_DEMAND"
    provider |= {"managedInstancesProvider": given, "autoScalingGroupProvider": None, "cluster": call.params["cluster"]}
