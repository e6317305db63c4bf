"""ECS's services, in MiniStack. It forgets the newer settings, and wants a daemon scaled down like any other."""

from rig.front import backend
from rig.front.backend import ministack
from rig.front.call import AwsError, Call
from rig.front.hooks import after, around, before

backend.serve("ministack", "ecs")
OF_THE_SERVICE = (
    *("availabilityZoneRebalancing", "deploymentController", "enableECSManagedTags", "propagateTags"),
    *("placementConstraints", "placementStrategy", "serviceRegistries"),
)
OF_THE_DEPLOYMENT = ("serviceConnectConfiguration", "volumeConfigurations", "vpcLatticeConfigurations")


def _service(call: Call) -> dict:
    names = (call.params.get("cluster", "default"), call.params.get("service") or call.params["serviceName"])
    with ministack.scope(call):
        return ministack.module("ecs")._services.get("/".join(name.rpartition("/")[2] for name in names)) or {}


@before("ecs", "CreateService")
def check_count(call: Call) -> None:
    if (call.params.get("schedulingStrategy") == "DAEMON") == ("desiredCount" in call.params):
        raise AwsError("InvalidParameterException", "A replica service needs a desired count, and a daemon takes none.")


@before("ecs", "CreateService", "UpdateService")
def leave_a_daemon_room(call: Call) -> None:
    daemon = (_service(call) | call.params).get("schedulingStrategy") == "DAEMON"
    if daemon and call.params.get("deploymentConfiguration", {}).get("minimumHealthyPercent") == 100:
        raise AwsError("InvalidParameterException", "The maximum and the minimum percentage cannot both be 100.")


@around("ecs", "CreateService", "UpdateService")
def keep_settings(call: Call, proceed) -> dict:
    earlier = _service(call)["deployments"][0] if call.action == "UpdateService" and _service(call) else {}
    result, service = proceed(), _service(call)
    service |= {name: call.params[name] for name in OF_THE_SERVICE if name in call.params}
    service["deployments"][0] |= {
        name: value for name, value in (earlier | call.params).items() if name in OF_THE_DEPLOYMENT
    }
    return result


@before("ecs", "DeleteService")
def let_daemons_go(call: Call) -> None:
    if _service(call).get("schedulingStrategy") == "DAEMON":
        call.params["force"] = True


def control(front) -> dict:
    """With "running", every service has that many tasks."""
    return front.memory["ecs"]


@after("ecs", "DescribeServices")
def hold_tasks_back(call: Call, result: dict) -> None:
    for service in result["services"]:
        service["runningCount"] = control(call.front).get("running", service["runningCount"])
