"""Route 53's traffic policies and their instances, which neither emulator has. An instance makes no records here."""

import json
import uuid

from rig.front import route53
from rig.front.call import AwsError, Call
from rig.front.hooks import instead


def _kept(call: Call, what: str) -> dict:
    return call.front.memory[what].setdefault(call.account, {})


def _page(call: Call, name: str, items: list[dict], markers: dict[str, str]) -> dict:
    """`markers` has, for each parameter that says where to start, the member of an item that it is."""
    start = [call.params.get(marker) for marker in markers]
    places = [[str(item[member]) for member in markers.values()] for item in items]
    items = items[places.index(start) :] if any(start) else items
    most = route53.settings(call.front).get("page", 100)
    following = {marker: str(item[member]) for item in items[most : most + 1] for marker, member in markers.items()}
    return {name: items[:most], "IsTruncated": bool(following), "MaxItems": str(most)} | following


def _versions(call: Call, id: str) -> dict[int, dict]:
    if not (versions := _kept(call, "traffic policies").get(id)):
        raise AwsError("NoSuchTrafficPolicy", f"No traffic policy has the id {id}.", 404)
    return versions


def _version(call: Call, prefix: str = "") -> dict:
    if not (found := _versions(call, call.params[f"{prefix}Id"]).get(int(call.params[f"{prefix}Version"]))):
        raise AwsError("NoSuchTrafficPolicy", "The traffic policy has no such version.", 404)
    return found


def _summaries(call: Call) -> list[dict]:
    return [
        {name: versions[max(versions)][name] for name in ("Id", "Name", "Type")}
        | {"LatestVersion": max(versions), "TrafficPolicyCount": len(versions)}
        for versions in _kept(call, "traffic policies").values()
        if versions
    ]


def _add_version(call: Call, id: str, name: str) -> dict:
    versions = _kept(call, "traffic policies").setdefault(id, {})
    number, type = max(versions, default=0) + 1, json.loads(call.params["Document"])["RecordType"]
    versions[number] = call.params | {"Id": id, "Name": name, "Version": number, "Type": type}
    return {"TrafficPolicy": versions[number], "Location": f"/2013-04-01/trafficpolicy/{id}/{number}"}


@instead("route53", "CreateTrafficPolicy")
def create_policy(call: Call) -> dict:
    if any(each["Name"] == call.params["Name"] for each in _summaries(call)):
        raise AwsError("TrafficPolicyAlreadyExists", "A traffic policy has this name already.", 409)
    return _add_version(call, str(uuid.uuid4()), call.params["Name"])


@instead("route53", "CreateTrafficPolicyVersion")
def create_version(call: Call) -> dict:
    return _add_version(call, call.params["Id"], next(iter(_versions(call, call.params["Id"]).values()))["Name"])


@instead("route53", "ListTrafficPolicies")
def list_policies(call: Call) -> dict:
    return _page(call, "TrafficPolicySummaries", _summaries(call), {"TrafficPolicyIdMarker": "Id"})


@instead("route53", "ListTrafficPolicyVersions")
def list_versions(call: Call) -> dict:
    versions = list(_versions(call, call.params["Id"]).values())
    return _page(call, "TrafficPolicies", versions, {"TrafficPolicyVersionMarker": "Version"})


@instead("route53", "GetTrafficPolicy")
def get_policy(call: Call) -> dict:
    return {"TrafficPolicy": _version(call)}


@instead("route53", "UpdateTrafficPolicyComment")
def update_comment(call: Call) -> dict:
    _version(call)["Comment"] = call.params["Comment"]
    return get_policy(call)


@instead("route53", "DeleteTrafficPolicy")
def delete_policy(call: Call) -> None:
    policy = _version(call)
    used = [(each["TrafficPolicyId"], each["TrafficPolicyVersion"]) for each in _kept(call, "traffic").values()]
    if (policy["Id"], policy["Version"]) in used:
        raise AwsError("TrafficPolicyInUse", "The traffic policy has instances.")
    del _versions(call, policy["Id"])[policy["Version"]]


def _instance(call: Call) -> dict:
    if not (found := _kept(call, "traffic").get(call.params["Id"])):
        raise AwsError("NoSuchTrafficPolicyInstance", "No traffic policy instance has this id.", 404)
    return found


@instead("route53", "CreateTrafficPolicyInstance")
def create_instance(call: Call) -> dict:
    place = {
        "HostedZoneId": route53.hosted_zone(call).id,
        "Name": route53.stored_name(call.params["Name"]),
        "TrafficPolicyType": _version(call, "TrafficPolicy")["Type"],
    }
    if any(place.items() <= each.items() for each in _kept(call, "traffic").values()):
        raise AwsError("TrafficPolicyInstanceAlreadyExists", "There is an instance of this name and type.", 409)
    made = call.params | place | {"Id": str(uuid.uuid4()), "State": "Applied", "Message": ""}
    _kept(call, "traffic")[made["Id"]] = made
    return {"TrafficPolicyInstance": made, "Location": f"/2013-04-01/trafficpolicyinstance/{made['Id']}"}


@instead("route53", "GetTrafficPolicyInstance")
def get_instance(call: Call) -> dict:
    return {"TrafficPolicyInstance": _instance(call)}


@instead("route53", "ListTrafficPolicyInstances")
def list_instances(call: Call) -> dict:
    markers = {
        "HostedZoneIdMarker": "HostedZoneId",
        "TrafficPolicyInstanceNameMarker": "Name",
        "TrafficPolicyInstanceTypeMarker": "TrafficPolicyType",
    }
    return _page(call, "TrafficPolicyInstances", list(_kept(call, "traffic").values()), markers)


@instead("route53", "UpdateTrafficPolicyInstance")
def update_instance(call: Call) -> dict:
    if _version(call, "TrafficPolicy")["Type"] != _instance(call)["TrafficPolicyType"]:
        raise AwsError("ConflictingTypes", "The policy makes another type of record.")
    _instance(call).update(call.params)
    return get_instance(call)


@instead("route53", "DeleteTrafficPolicyInstance")
def delete_instance(call: Call) -> None:
    del _kept(call, "traffic")[_instance(call)["Id"]]
