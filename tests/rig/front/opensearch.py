"""OpenSearch's domains, after its API reference. A domain is busy for one read after each change."""

import copy

from rig.front import backend
from rig.front.backend import ministack
from rig.front.call import AwsError, Call
from rig.front.hooks import after, before, instead

SERVICE = "opensearch"
backend.serve("ministack", SERVICE)

ONE_WAY = ("EncryptionAtRestOptions", "NodeToNodeEncryptionOptions", "AdvancedSecurityOptions")
# By block, each switch with the members that mean nothing without it.
DETAILS = {
    "ClusterConfig": {
        "DedicatedMasterEnabled": ("DedicatedMasterCount", "DedicatedMasterType"),
        "WarmEnabled": ("WarmCount", "WarmType"),
        "ZoneAwarenessEnabled": ("ZoneAwarenessConfig",),
    },
    "DomainEndpointOptions": {"CustomEndpointEnabled": ("CustomEndpoint", "CustomEndpointCertificateArn")},
    "CognitoOptions": {"Enabled": ("UserPoolId", "IdentityPoolId", "RoleArn")},
    "IdentityCenterOptions": {"EnabledAPIAccess": ("IdentityCenterInstanceARN", "RolesKey", "SubjectKey")},
}
PERFORMANCE = {"gp3": {"Iops": 3000, "Throughput": 125}, "io1": {"Iops": 1000}}


def _invalid(message: str) -> AwsError:
    return AwsError("ValidationException", message)


def _record(call: Call, name: str | None = None) -> dict:
    with ministack.scope(call):
        record = ministack.module("opensearch")._domains.get(name or call.params["DomainName"])
    if not record:
        raise AwsError("ResourceNotFoundException", "Domain not found.", 409)
    return record


def _laid(old: object, new: object) -> object:
    if not isinstance(old, dict) or not isinstance(new, dict):
        return copy.deepcopy(new)
    return old | {name: _laid(old.get(name), value) for name, value in new.items()}


def _configured(old: dict, call: Call) -> dict:
    """A request changes only the members that it has."""
    given = {name: value for name, value in call.params.items() if name not in ("DomainName", "TagList")}
    new = copy.deepcopy(_laid(old, given))
    for block, switches in DETAILS.items():
        for switch, details in switches.items():
            for detail in () if new.get(block, {}).get(switch) else details:
                if detail in given.get(block, {}):
                    raise _invalid(f"{detail} needs {switch}.")
                new.get(block, {}).pop(detail, None)
    volume = new.get("EBSOptions", {})
    performance = PERFORMANCE.get(volume.get("VolumeType"), {})
    for name in {"Iops", "Throughput"} - performance.keys():
        if name in given.get("EBSOptions", {}):
            raise _invalid(f"The volume type takes no {name}.")
        volume.pop(name, None)
    if 0 in [given.get("EBSOptions", {}).get(name) for name in performance]:
        raise _invalid("Iops and Throughput are out of range.")
    volume |= {"Iops": 0} | {name: volume.get(name) or usual for name, usual in performance.items()}
    if any(old.get(name, {}).get("Enabled") and not new[name]["Enabled"] for name in ONE_WAY):
        raise _invalid("Encryption and access control cannot be disabled.")
    if new.get("EncryptionAtRestOptions", {}).get("Enabled"):
        new["EncryptionAtRestOptions"].setdefault("KmsKeyId", f"arn:aws:kms:{call.region}:{call.account}:key/aws-es")
    new.get("AdvancedSecurityOptions", {}).get("SAMLOptions", {}).setdefault("SessionTimeoutMinutes", 60)
    return new


@before(SERVICE, "CreateDomain", "UpdateDomainConfig")
def check_request(call: Call) -> None:
    master = call.params.get("AdvancedSecurityOptions", {}).get("MasterUserOptions", {})
    if ("MasterUserName" in master) != ("MasterUserPassword" in master):
        raise _invalid("You must provide a master username and password together.")
    if call.action == "CreateDomain":
        _configured({}, call)


@after(SERVICE, "CreateDomain")
def keep_options(call: Call, result: dict) -> None:
    record = _record(call)
    defaults = {
        "IPAddressType": "ipv4",
        "AdvancedOptions": {"rest.action.multi.allow_explicit_index": "true"},
        "AutoTuneOptions": {"DesiredState": "DISABLED", "RollbackOnDisable": "NO_ROLLBACK"},
    }
    shown = {name: value for name, value in result["DomainStatus"].items() if isinstance(value, dict)}
    options = call.operation.service_model.operation_model("UpdateDomainConfig").input_shape.members
    record["_options"] = _configured({name: shown[name] for name in shown if name in options} | defaults, call)
    record["_busy"] = "Processing"


def _idle(call: Call) -> dict:
    if (record := _record(call)).get("_busy"):
        raise _invalid(
            "A change/update is in progress. Please wait for it to complete before requesting another change."
        )
    return record


def _fitted(value: object, shape) -> object:
    """What a reply can hold of it, which is neither the master user nor a password."""
    if shape.type_name != "structure":
        return copy.deepcopy(value)
    return {name: _fitted(inner, shape.members[name]) for name, inner in value.items() if name in shape.members}


@instead(SERVICE, "UpdateDomainConfig")
def update(call: Call) -> dict:
    record = _idle(call)
    record["_options"], record["_busy"] = _configured(record["_options"], call), "Processing"
    return {"DomainConfig": {}}


@instead(SERVICE, "UpgradeDomain")
def upgrade(call: Call) -> dict:
    record = _idle(call)
    record["_options"]["EngineVersion"], record["_busy"] = call.params["TargetVersion"], "UpgradeProcessing"
    return dict(call.params)


@instead(SERVICE, "GetUpgradeStatus")
def tell_upgrade(call: Call) -> dict:
    _record(call).pop("_busy", None)
    return {"UpgradeStep": "UPGRADE", "StepStatus": "SUCCEEDED"}


@after(SERVICE, "DescribeDomain", "DescribeDomains")
def show_options(call: Call, result: dict) -> None:
    for domain in result["DomainStatusList"] if call.action == "DescribeDomains" else [result["DomainStatus"]]:
        record = _record(call, domain["DomainName"])
        domain |= _fitted(record["_options"], call.operation.service_model.shape_for("DomainStatus"))
        if network := domain.get("VPCOptions"):  # MiniStack makes a VPC's id up
            for subnet in backend.state(call, "ec2").describe_subnets():
                if subnet.id in network.get("SubnetIds", ()):
                    network["VPCId"] = subnet.vpc_id
        if busy := record.pop("_busy", None):
            domain[busy] = True


@after(SERVICE, "DescribeDomainConfig")
def show_tuning(call: Call, result: dict) -> None:
    result["DomainConfig"]["AutoTuneOptions"] = {"Options": _record(call)["_options"]["AutoTuneOptions"]}
