"""What an account has once in each region: EBS's default key, the serial console, opt-ins and the Spot data feed."""

from collections.abc import Callable
from unittest.mock import patch

from moto.ec2.models.availability_zones_and_regions import RegionsAndZonesBackend, Zone

from rig.front import backend
from rig.front.call import AwsError, Call
from rig.front.hooks import after, around, instead

# A life's object is called "example", and a group is named by its object.
LOCAL_GROUPS = ("us-east-1-bos-1", "us-east-1-wl1", "us-west-2-den-1", "example")


def settings(call: Call) -> dict:
    return call.front.memory["regional"].setdefault((call.account, call.region), {})


@instead("ec2", "GetEbsDefaultKmsKeyId", "ModifyEbsDefaultKmsKeyId", "ResetEbsDefaultKmsKeyId")
def default_key(call: Call) -> dict:
    if call.write:
        settings(call)["key"] = call.params.get("KmsKeyId")
    return {"KmsKeyId": settings(call).get("key") or "alias/aws/ebs"}


@instead("ec2", "GetSerialConsoleAccessStatus", "EnableSerialConsoleAccess", "DisableSerialConsoleAccess")
def serial_console(call: Call) -> dict:
    if call.write:
        settings(call)["console"] = call.action.startswith("Enable")
    return {"SerialConsoleAccessEnabled": settings(call).get("console", False)}


@after("ec2", "DescribeAvailabilityZones")
def add_local_zones(call: Call, result: dict) -> None:
    if call.params.get("AllAvailabilityZones"):
        groups = {name: settings(call).get(name, "not-opted-in") for name in LOCAL_GROUPS}
        groups[call.region] = "opt-in-not-required"
        asked = [name for name in groups if name in call.filters.get("group-name", groups)]
        zones = [
            {"ZoneName": f"{name}{x}", "GroupName": name, "OptInStatus": groups[name]} for name in asked for x in "ab"
        ]
        result["AvailabilityZones"] = zones


@around("ec2", "CreateVolume", "CreateSubnet")
def add_third_zone(call: Call, proceed: Callable[[], dict]) -> dict:
    """Many accounts have us-west-1c, which moto lacks. Its subnets look zones up in a table that all accounts share."""
    ec2, name = backend.state(call), "us-west-1c"
    if call.region != "us-west-1" or call.params.get("AvailabilityZone") != name:
        return proceed()
    if not ec2.get_zone_by_name(name):
        ec2.zones = {call.region: [*ec2.zones[call.region], Zone(name, call.region, "usw1-az2")]}
    with patch.dict(RegionsAndZonesBackend.zones, ec2.zones):
        return proceed()


@instead("ec2", "ModifyAvailabilityZoneGroup")
def opt_in(call: Call) -> dict:
    if call.params["GroupName"] not in LOCAL_GROUPS or call.params["OptInStatus"] != "opted-in":
        raise AwsError(
            "InvalidOptInStatus", "Only a Local or Wavelength Zone group can be opted in to, and none out of."
        )
    settings(call)[call.params["GroupName"]] = "opted-in"
    return {"Return": True}


@instead("ec2", "CreateSpotDatafeedSubscription", "DescribeSpotDatafeedSubscription")
def data_feed(call: Call) -> dict:
    if call.write:
        settings(call)["feed"] = call.params | {"OwnerId": call.account, "State": "Active"}
    if "feed" not in settings(call):
        raise AwsError("InvalidSpotDatafeed.NotFound", "Spot datafeed subscription does not exist.")
    return {"SpotDatafeedSubscription": settings(call)["feed"]}


@instead("ec2", "DeleteSpotDatafeedSubscription")
def end_data_feed(call: Call) -> None:
    settings(call).pop("feed", None)
