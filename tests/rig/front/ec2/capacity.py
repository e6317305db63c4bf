"""Placement groups, Dedicated Hosts and reserved capacity."""

from rig.front import backend
from rig.front.call import AwsError, Call
from rig.front.ec2 import ledger
from rig.front.hooks import after, before, instead

NO_RESERVATION = "InvalidCapacityReservationId.NotFound"


def _groups(call: Call, names: list[str] | None) -> list[dict]:
    return [group for group in ledger.items(call, "pg-").values() if not names or group["GroupName"] in names]


@instead("ec2", "CreatePlacementGroup")
def create_group(call: Call) -> dict:
    params = {name: value for name, value in call.params.items() if name != "TagSpecifications"}
    if _groups(call, [params["GroupName"]]):
        raise AwsError(
            "InvalidPlacementGroup.Duplicate", f"The placement group '{params['GroupName']}' already exists."
        )
    usual = {"partition": {"PartitionCount": 2}, "spread": {"SpreadLevel": "rack"}}.get(params["Strategy"], {})
    if (params.keys() & {"PartitionCount", "SpreadLevel"}) - usual.keys():
        raise AwsError("InvalidParameterCombination", f"The strategy {params['Strategy']} does not take that.")
    return {"PlacementGroup": ledger.add(call, "pg-", "GroupId", usual | params | {"State": "available"})}


@instead("ec2", "DescribePlacementGroups")
def describe_groups(call: Call) -> dict:
    return {"PlacementGroups": _groups(call, call.filters.get("group-name") or call.params.get("GroupNames"))}


@instead("ec2", "DeletePlacementGroup")
def delete_group(call: Call) -> None:
    if not (found := _groups(call, [call.params["GroupName"]])):
        raise AwsError("InvalidPlacementGroup.Unknown", f"The placement group '{call.params['GroupName']}' is unknown.")
    ledger.remove(call, found[0]["GroupId"])


@before("ec2", "DescribeHosts")
def refuse_unknown_hosts(call: Call) -> None:
    for id in set(call.params.get("HostIds", [])) - backend.state(call).hosts.keys():
        raise AwsError("InvalidHostID.NotFound", f"The host '{id}' does not exist")


@after("ec2", "AllocateHosts", "DescribeHosts", "ModifyHosts", "ReleaseHosts")
def mend_host_replies(call: Call, result: dict) -> None:
    """moto has the wrong root element, which any change to the result mends."""
    result["NextToken"] = None


def _check_end(terms: dict) -> None:
    if (terms["EndDateType"] == "limited") != bool(terms.get("EndDate")):
        raise AwsError("InvalidParameterCombination", "An EndDate goes with the type limited, and only with that.")


def _reserve(call: Call, terms: dict) -> dict:
    usual = {"Tenancy": "default", "EbsOptimized": False, "EphemeralStorage": False, "InstanceMatchCriteria": "open"}
    usual |= {"State": "active", "OwnerId": call.account, "CreateDate": call.front.now(), "EndDateType": "unlimited"}
    _check_end(usual | terms)
    item = ledger.add(call, "cr-", "CapacityReservationId", usual | terms)
    arn = f"arn:aws:ec2:{call.region}:{call.account}:capacity-reservation/{item['CapacityReservationId']}"
    item["CapacityReservationArn"] = arn
    return {"CapacityReservation": item}


def _terms(call: Call) -> dict:
    steering = ("ClientToken", "TagSpecifications", "CapacityBlockOfferingId")
    terms = {name: value for name, value in call.params.items() if name not in steering}
    return {"TotalInstanceCount" if name == "InstanceCount" else name: value for name, value in terms.items()}


@instead("ec2", "CreateCapacityReservation")
def create_reservation(call: Call) -> dict:
    return _reserve(call, _terms(call) | {"ReservationType": "default"})


@instead("ec2", "PurchaseCapacityBlock")
def purchase_block(call: Call) -> dict:
    offer = {"InstanceType": "p5.48xlarge", "TotalInstanceCount": 1, "AvailabilityZone": f"{call.region}a"}
    offer |= {"StartDate": call.front.now(), "EndDate": call.front.now(), "EndDateType": "limited"}
    return _reserve(call, _terms(call) | offer | {"ReservationType": "capacity-block", "State": "scheduled"})


@instead("ec2", "DescribeCapacityReservations")
def describe_reservations(call: Call) -> dict:
    return {"CapacityReservations": ledger.listed(call, "cr-", "CapacityReservationIds", NO_RESERVATION)}


@instead("ec2", "ModifyCapacityReservation", "CancelCapacityReservation")
def change_reservation(call: Call) -> dict:
    item, terms = ledger.get(call, call.params["CapacityReservationId"], NO_RESERVATION), _terms(call)
    if item["State"] != "active":
        raise AwsError("IncorrectCapacityReservationState", f"The reservation is {item['State']}.")
    if "EndDateType" in terms:
        _check_end(terms)
        item["EndDate"] = None
    item |= terms | ({"State": "cancelled"} if call.action.startswith("Cancel") else {})
    return {"Return": True}
