"""Route 53. Zones are moto's. Their records, tags and changes are kept here, since moto checks no batch."""

import re
import secrets
from typing import Any

from rig.front import backend, route53_health
from rig.front.call import AwsError, Call
from rig.front.hooks import after, before, instead

POLICIES = (
    "Weight",
    "Region",
    "GeoLocation",
    "Failover",
    "MultiValueAnswer",
    "CidrRoutingConfig",
    "GeoProximityLocation",
)
SOA = "{}. awsdns-hostmaster.amazon.com. 1 7200 900 1209600 86400"


def settings(front: Any) -> dict:
    """With "pending" true, no change reaches INSYNC. "page" is the most records in a reply."""
    return front.memory["route53"]


def stored_name(name: str) -> str:
    """In lower case, with a final dot, and with signs as octal escapes."""
    return re.sub(r"[^a-z0-9_.\\-]", lambda sign: f"\\{ord(sign[0]):03o}", name.lower().removesuffix(".")) + "."


def hosted_zone(call: Call, id: str | None = None) -> Any:
    id = (id or call.params.get("HostedZoneId") or call.params["Id"]).rpartition("/")[2]
    if not (zone := backend.state(call).zones.get(id)):
        raise AwsError("NoSuchHostedZone", f"No hosted zone found with ID: {id}", 404)
    return zone


def _place(name: str, type: str, identifier: str = "") -> tuple:
    return (".".join(reversed(stored_name(name).split(".")[:-1])) + ".", type, identifier)


def _key(record: dict) -> tuple:
    return _place(record["Name"], record["Type"], record.get("SetIdentifier", ""))


def _records(zone: Any) -> dict[tuple, dict]:
    servers = zone.delegation_set.name_servers
    values = {"NS": [f"{server}." for server in servers], "SOA": [SOA.format(servers[0])]}
    first = [
        {"Name": zone.name, "Type": type, "TTL": 900, "ResourceRecords": [{"Value": value} for value in values[type]]}
        for type in values
    ]
    return backend.extras(zone).setdefault("records", {_key(record): record for record in first})


def _refuse(message: str) -> AwsError:
    return AwsError("InvalidChangeBatch", f"[{message}]")


@before("route53", "CreateHostedZone")
def check_zone(call: Call) -> None:
    if any(zone.caller_reference == call.params["CallerReference"] for zone in backend.state(call).zones.values()):
        raise AwsError("HostedZoneAlreadyExists", "A hosted zone has been created with this caller reference.", 409)
    if "VPC" in call.params and set(call.params["VPC"]) != {"VPCId", "VPCRegion"}:
        raise AwsError("InvalidInput", "A VPC needs its id and its region.")
    call.params["Name"] = stored_name(call.params["Name"])
    call.params.setdefault("HostedZoneConfig", {}).setdefault("Comment", "")


@after("route53", "GetHostedZone")
def complete_zone(call: Call, result: dict) -> None:
    zone = hosted_zone(call)
    result["HostedZone"] |= {
        "CallerReference": zone.caller_reference,
        "Config": {"Comment": getattr(zone, "comment", None) or None, "PrivateZone": bool(zone.private_zone)},
        "Features": {"AcceleratedRecoveryStatus": backend.extras(zone).get("recovery", "DISABLED")},
    }
    result.pop("DelegationSet" if zone.private_zone else "VPCs", None)
    if not result.get("DelegationSet", {}).get("Id"):
        result.get("DelegationSet", {}).pop("Id", None)


@instead("route53", "UpdateHostedZoneFeatures")
def set_features(call: Call) -> None:
    backend.extras(hosted_zone(call))["recovery"] = (
        "ENABLED" if call.params["EnableAcceleratedRecovery"] else "DISABLED"
    )


@before("route53", "DeleteHostedZone")
def refuse_full_zone(call: Call) -> None:
    if len(_records(hosted_zone(call))) > 2:
        raise AwsError("HostedZoneNotEmpty", "The hosted zone contains non-required resource record sets.")
    if _dnssec(call)["keys"]:
        raise AwsError("HostedZoneNotEmpty", "The hosted zone contains DNSSEC Key Signing Keys.")
    if backend.extras(hosted_zone(call)).get("recovery") == "ENABLED":
        raise AwsError("InvalidInput", "A hosted zone with accelerated recovery cannot be deleted.")


def _dnssec(call: Call) -> dict:
    return backend.extras(hosted_zone(call)).setdefault("dnssec", {"status": "NOT_SIGNING", "keys": {}})


@instead("route53", "GetDNSSEC")
def get_dnssec(call: Call) -> dict:
    if hosted_zone(call).private_zone:
        raise AwsError("InvalidArgument", "Operation is unsupported for private hosted zones.")
    keys = [{"Name": name, "Status": status} for name, status in _dnssec(call)["keys"].items()]
    return {"Status": {"ServeSignature": _dnssec(call)["status"]}, "KeySigningKeys": keys}


@instead("route53", "CreateKeySigningKey")
def create_signing_key(call: Call) -> dict:
    _dnssec(call)["keys"][call.params["Name"]] = call.params["Status"]
    return new_change(call)


@instead("route53", "EnableHostedZoneDNSSEC")
def enable_signing(call: Call) -> dict:
    if "ACTIVE" not in _dnssec(call)["keys"].values():
        raise AwsError("KeySigningKeyWithActiveStatusNotFound", "The hosted zone has no active key-signing key.")
    _dnssec(call)["status"] = "SIGNING"
    return new_change(call)


@instead("route53", "DisableHostedZoneDNSSEC")
def disable_signing(call: Call) -> dict:
    if any(_place(hosted_zone(call).name, "DS") in _records(zone) for zone in backend.state(call).zones.values()):
        raise AwsError("KeySigningKeyInParentDSRecord", "The key-signing key is in the parent zone's DS record.")
    _dnssec(call)["status"] = "NOT_SIGNING"
    return new_change(call)


@instead("route53", "DeactivateKeySigningKey")
def deactivate_signing_key(call: Call) -> dict:
    if _dnssec(call)["status"] == "SIGNING" and list(_dnssec(call)["keys"].values()).count("ACTIVE") == 1:
        raise AwsError("KeySigningKeyInUse", "The only active key of a signed zone cannot be deactivated.")
    _dnssec(call)["keys"][call.params["Name"]] = "INACTIVE"
    return new_change(call)


@instead("route53", "DeleteKeySigningKey")
def delete_signing_key(call: Call) -> dict:
    if _dnssec(call)["keys"][call.params["Name"]] != "INACTIVE":
        raise AwsError("InvalidKeySigningKeyStatus", "Only an INACTIVE key can be deleted.")
    del _dnssec(call)["keys"][call.params["Name"]]
    return new_change(call)


def _tags(call: Call, id: str) -> dict:
    if call.params["ResourceType"] == "healthcheck":
        return route53_health.get(call, id).tags
    return backend.extras(hosted_zone(call, id)).setdefault("tags", {})


def _tag_set(call: Call, id: str) -> dict:
    tags = [{"Key": key, "Value": value} for key, value in _tags(call, id).items()]
    return {"ResourceType": call.params["ResourceType"], "ResourceId": id, "Tags": tags}


@instead("route53", "ChangeTagsForResource")
def change_tags(call: Call) -> None:
    tags = _tags(call, call.params["ResourceId"])
    tags |= {tag["Key"]: tag.get("Value", "") for tag in call.params.get("AddTags", [])}
    for key in call.params.get("RemoveTagKeys", []):
        tags.pop(key, None)


@instead("route53", "ListTagsForResource")
def list_tags(call: Call) -> dict:
    return {"ResourceTagSet": _tag_set(call, call.params["ResourceId"])}


@instead("route53", "ListTagsForResources")
def list_tag_sets(call: Call) -> dict:
    return {"ResourceTagSets": [_tag_set(call, id) for id in call.params["ResourceIds"]]}


@instead("route53", "ListResourceRecordSets")
def list_records(call: Call) -> dict:
    params = call.params
    start = ()
    if "StartRecordName" in params:
        start = _place(
            params["StartRecordName"], params.get("StartRecordType", ""), params.get("StartRecordIdentifier", "")
        )
    most = min(int(params.get("MaxItems", 300)), settings(call.front).get("page", 300))
    found = [record for key, record in sorted(_records(hosted_zone(call)).items()) if key >= start]
    result = {"ResourceRecordSets": found[:most], "IsTruncated": len(found) > most, "MaxItems": str(most)}
    for record in found[most : most + 1]:
        result |= {"NextRecordName": record["Name"], "NextRecordType": record["Type"]}
        result["NextRecordIdentifier"] = record.get("SetIdentifier")
    return result


def _policy(record: dict) -> list[str]:
    return [name for name in POLICIES if record.get(name, False) is not False]


def _normal(record: dict) -> dict:
    record = record | {"Name": stored_name(record["Name"])}
    if alias := record.get("AliasTarget"):
        record["AliasTarget"] = alias | {"DNSName": stored_name(alias["DNSName"])}
    return record


def _check(record: dict, zone: Any, records: dict) -> None:
    what = f"{record['Name']} {record['Type']}"
    if not f".{record['Name']}".endswith(f".{zone.name}"):
        raise _refuse(f"RRSet with DNS name {record['Name']} is not permitted in zone {zone.name}")
    if {"AliasTarget", "TTL", "ResourceRecords"} & set(record) not in ({"AliasTarget"}, {"TTL", "ResourceRecords"}):
        raise AwsError("InvalidInput", "Expected exactly one of [AliasTarget, all of [TTL, and ResourceRecords]]")
    if len(_policy(record)) != ("SetIdentifier" in record):
        raise AwsError("InvalidInput", "Expected a SetIdentifier with exactly one routing policy, or neither")
    if record["Type"] == "TXT" and not all(
        re.fullmatch('".*"', item["Value"]) for item in record.get("ResourceRecords", [])
    ):
        raise _refuse("Invalid Resource Record: Value should be enclosed in quotation marks")
    for other in records.values():
        types = {record["Type"], other["Type"]}
        if other["Name"] == record["Name"] and len(types) == 2 and "CNAME" in types:
            raise _refuse(f"RRSet {what} is not permitted as it conflicts with other records with the same DNS name")
        if other["Name"] == record["Name"] and len(types) == 1 and _policy(other) != _policy(record):
            raise _refuse(f"RRSet {what} cannot be created because a set with another routing policy exists")


@instead("route53", "ChangeResourceRecordSets")
def change_records(call: Call) -> dict:
    """A batch takes effect whole or not at all."""
    zone = hosted_zone(call)
    records = dict(_records(zone))
    for change in call.params["ChangeBatch"]["Changes"]:
        record = _normal(change["ResourceRecordSet"])
        what, old = f"resource record set [name='{record['Name']}', type='{record['Type']}']", records.get(_key(record))
        if change["Action"] == "DELETE":
            if old != record:
                raise _refuse(
                    f"Tried to delete {what} but " + ("the values do not match" if old else "it was not found")
                )
            del records[_key(record)]
        elif change["Action"] == "CREATE" and old:
            raise _refuse(f"Tried to create {what} but it already exists")
        else:
            _check(record, zone, records)
            records[_key(record)] = record
    if not all(_place(zone.name, type) in records for type in ("NS", "SOA")):
        raise _refuse("A HostedZone must contain an SOA record and an NS record for the zone itself")
    backend.extras(zone)["records"] = records
    return new_change(call)


@instead("route53", "GetChange")
def get_change(call: Call) -> dict:
    return _change(call, call.params["Id"], "PENDING" if settings(call.front).get("pending") else "INSYNC")


def new_change(call: Call) -> dict:
    return _change(call, f"C{secrets.token_hex(8).upper()}", "PENDING")


def _change(call: Call, id: str, status: str) -> dict:
    return {"ChangeInfo": {"Id": f"/change/{id}", "Status": status, "SubmittedAt": call.front.now()}}
