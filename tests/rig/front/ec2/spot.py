"""Fleets, which launch nothing here, and Spot requests, which do."""

import dataclasses
import secrets
import uuid
from collections.abc import Callable

from rig.front import backend
from rig.front.call import AwsError, Call
from rig.front.ec2 import instance, launch, ledger
from rig.front.hooks import after, around, instead

NO_FLEET, NO_SPOT_FLEET = "InvalidFleetId.NotFound", "InvalidSpotFleetRequestId.NotFound"
LIVE = ("open", "active", "disabled")

instance.INSTANCE.filters["spot-instance-request-id"] = "SpotInstanceRequestId"


def market(front) -> dict:
    """A test sets "empty" here to keep new requests and fleets from being fulfilled, and "slow" to keep a new Fleet
    from turning active."""
    return front.memory["spot market"]


def _activity(call: Call) -> str:
    return "pending_fulfillment" if market(call.front).get("empty") else "fulfilled"


def _check_modifiable(type: str) -> None:
    if type != "maintain":
        raise AwsError("FleetNotInModifiableState", "Only a fleet of the type maintain can be modified.")


@instead("ec2", "CreateFleet")
def create_fleet(call: Call) -> dict:
    item = {"Type": "maintain"} | {name: value for name, value in call.params.items() if name != "TagSpecifications"}
    strategy = {"AllocationStrategy": "lowestPrice"}
    item["SpotOptions"] = strategy | {"InstanceInterruptionBehavior": "terminate"} | item.get("SpotOptions", {})
    item["OnDemandOptions"] = strategy | item.get("OnDemandOptions", {})
    if item["Type"] == "maintain":
        item.setdefault("ExcessCapacityTerminationPolicy", "termination")
    elif "ExcessCapacityTerminationPolicy" in item:
        raise AwsError("InvalidFleetConfig", "ExcessCapacityTerminationPolicy is only for the type maintain.")
    item |= {"FleetId": f"fleet-{uuid.uuid4()}", "FleetState": "active", "ActivityStatus": _activity(call)}
    if market(call.front).get("slow") or ("ValidFrom" in item and item["ValidFrom"] > call.front.now()):
        item["FleetState"] = "submitted"
    return {"FleetId": ledger.add(call, "", "FleetId", item)["FleetId"]}


@instead("ec2", "DescribeFleets")
def describe_fleets(call: Call) -> dict:
    found = ledger.listed(call, "fleet-", "FleetIds", NO_FLEET)
    return {"Fleets": [item for item in found if item["Type"] != "instant" or "FleetIds" in call.params]}


@instead("ec2", "ModifyFleet")
def modify_fleet(call: Call) -> dict:
    item, target = ledger.get(call, call.params["FleetId"], NO_FLEET), "TargetCapacitySpecification"
    _check_modifiable(item["Type"])
    if call.params.get(target, {}).keys() != {"TotalTargetCapacity"}:
        raise AwsError("InvalidTargetCapacitySpecification", "The total target capacity, and only that, is needed.")
    item |= call.params | {target: item[target] | call.params[target]}
    return {"Return": True}


@instead("ec2", "DeleteFleets")
def delete_fleets(call: Call) -> None:
    """An instant fleet goes on being shown as it was."""
    for item in ledger.listed(call, "fleet-", "FleetIds", NO_FLEET):
        if item["Type"] != "instant":
            item["FleetState"] = "deleted" if call.params["TerminateInstances"] else "deleted_running"


@instead("ec2", "RequestSpotFleet")
def request_fleet(call: Call) -> dict:
    usual = {"Type": "maintain", "AllocationStrategy": "lowestPrice", "ExcessCapacityTerminationPolicy": "Default"}
    usual |= {"OnDemandAllocationStrategy": "lowestPrice", "InstanceInterruptionBehavior": "terminate"}
    config = usual | {"OnDemandTargetCapacity": 0} | call.params["SpotFleetRequestConfig"]
    if "InstancePoolsToUseCount" in config and config["AllocationStrategy"] != "lowestPrice":
        raise AwsError("InvalidSpotFleetRequestConfig", "InstancePoolsToUseCount is only for lowestPrice.")
    for each in config.get("LaunchSpecifications", []):
        if "NetworkInterfaces" in each and (each.get("SubnetId") or each.get("SecurityGroups")):
            raise AwsError(
                "InvalidSpotFleetRequestConfig", "Network interfaces exclude a subnet and groups beside them."
            )
    item = {"SpotFleetRequestId": f"sfr-{uuid.uuid4()}", "SpotFleetRequestState": "active"}
    item |= {"SpotFleetRequestConfig": config, "ActivityStatus": _activity(call)}
    ledger.add(call, "", "SpotFleetRequestId", item, config.pop("TagSpecifications", []))
    return {"SpotFleetRequestId": item["SpotFleetRequestId"]}


@instead("ec2", "DescribeSpotFleetRequests")
def describe_spot_fleets(call: Call) -> dict:
    return {"SpotFleetRequestConfigs": ledger.listed(call, "sfr-", "SpotFleetRequestIds", NO_SPOT_FLEET)}


@instead("ec2", "ModifySpotFleetRequest")
def modify_spot_fleet(call: Call) -> dict:
    config = ledger.get(call, call.params.pop("SpotFleetRequestId"), NO_SPOT_FLEET)["SpotFleetRequestConfig"]
    _check_modifiable(config["Type"])
    config |= call.params
    return {"Return": True}


@instead("ec2", "CancelSpotFleetRequests")
def cancel_spot_fleets(call: Call) -> None:
    for item in ledger.listed(call, "sfr-", "SpotFleetRequestIds", NO_SPOT_FLEET):
        item["SpotFleetRequestState"] = "cancelled" if call.params["TerminateInstances"] else "cancelled_running"


@instead("ec2", "RequestSpotInstances")
def request_instance(call: Call) -> dict:
    terms = {name: value for name, value in call.params.items() if name not in ("ClientToken", "TagSpecifications")}
    usual = {"Type": "one-time", "InstanceInterruptionBehavior": "terminate", "SpotPrice": "1"}
    request = usual | terms | {"SpotInstanceRequestId": f"sir-{secrets.token_hex(4)}", "State": "open"}
    request["SpotPrice"] = f"{float(request['SpotPrice']):.6f}"
    del request["InstanceCount"]
    ledger.add(call, "", "SpotInstanceRequestId", request)
    _settle(call, request)
    return {"SpotInstanceRequests": [_view(request)]}


@after("ec2", "RunInstances")
def keep_tagged_request(call: Call, result: dict) -> None:
    given = [spec for spec in call.params.get("TagSpecifications", []) if spec["ResourceType"].startswith("spot")]
    for item in result["Instances"] if given else ():
        extras = backend.extras(instance.INSTANCE.get(call, item["InstanceId"]))
        request, extras["spot"] = extras["spot"] | {"InstanceId": item["InstanceId"]}, None
        ledger.add(call, "", "SpotInstanceRequestId", request, given)


def _settle(call: Call, request: dict) -> None:
    """Brings the request up to date with its instance, and launches one if it is open."""
    alive = "InstanceId" in request and instance.INSTANCE.get(call, request["InstanceId"]).state != "terminated"
    if request["State"] == "active" and not alive:
        request["State"] = "open" if request["Type"] == "persistent" else "closed"
    if request["State"] == "open" and not market(call.front).get("empty"):
        params = request["LaunchSpecification"] | {"MaxCount": 1}
        [item] = launch.run(dataclasses.replace(call, params=params))["Instances"]
        shown = backend.extras(instance.INSTANCE.get(call, item["InstanceId"]))["shown"]
        shown |= {"InstanceLifecycle": "spot", "SpotInstanceRequestId": request["SpotInstanceRequestId"]}
        request |= {"State": "active", "InstanceId": item["InstanceId"]}
    ended = "request-canceled-and-instance-running" if alive else "instance-terminated-by-user"
    request["Status"] = {"Code": {"open": "capacity-not-available", "active": "fulfilled"}.get(request["State"], ended)}


def _view(request: dict) -> dict:
    asked = request.get("LaunchSpecification", {})
    return request | {"LaunchSpecification": {name: asked.get(name) for name in ("ImageId", "InstanceType", "KeyName")}}


@around("ec2", "DescribeSpotInstanceRequests")
def describe_requests(call: Call, proceed: Callable[[], dict]) -> dict:
    """The requests of plain Spot instances have no tags."""
    tagged = {name[4:]: values for name, values in call.filters.items() if name.startswith("tag:")}
    found = [] if tagged else proceed()["SpotInstanceRequests"]
    for id, request in ledger.items(call, "sir-").items():
        _settle(call, request)
        tags = {tag["Key"]: tag["Value"] for tag in request["Tags"]}
        if id in call.filters.get("spot-instance-request-id", [id]) and all(
            tags.get(k) in v for k, v in tagged.items()
        ):
            found.append(_view(request))
    return {"SpotInstanceRequests": found}


@after("ec2", "CancelSpotInstanceRequests")
def cancel_requests(call: Call, result: dict) -> None:
    for id, request in ledger.items(call, "sir-").items():
        if id in call.params["SpotInstanceRequestIds"] and request["State"] in LIVE:
            request["State"] = "cancelled"
