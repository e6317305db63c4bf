"""The instances and clusters, and what is the same for both: states, deferred changes, deletes and tags.

A database is busy for one read after each write, unless a test sets `Database.held`.
"""

import base64
import re
import secrets
from dataclasses import dataclass, field
from typing import Any

from rig.front.call import AwsError, Call
from rig.front.hooks import around
from rig.front.keys import key_arn

NOUNS = {"db": "DBInstance", "cluster": "DBCluster"}
FAULT = {"db": "", "cluster": "Fault"}
STATUS = {"db": "DBInstanceStatus", "cluster": "Status"}
# A version that is given as a prefix gets this after it.
MINOR = ".4"
DEFERRED = {"DBInstanceClass", "AllocatedStorage", "EngineVersion", "MultiAZ", "Iops", "StorageType"}
RENAMED = {
    "EnableIAMDatabaseAuthentication": "IAMDatabaseAuthenticationEnabled",
    "EnablePerformanceInsights": "PerformanceInsightsEnabled",
    "EnableCloudwatchLogsExports": "EnabledCloudwatchLogsExports",
    "EnableCustomerOwnedIp": "CustomerOwnedIpEnabled",
    "EnableHttpEndpoint": "HttpEndpointEnabled",
    "EnableGlobalWriteForwarding": "GlobalWriteForwardingRequested",
    "ScalingConfiguration": "ScalingConfigurationInfo",
    "DBPortNumber": "Port",
    "NewDBInstanceIdentifier": "DBInstanceIdentifier",
    "NewDBClusterIdentifier": "DBClusterIdentifier",
}
NOT_KEPT = {"ApplyImmediately", "AllowMajorVersionUpgrade", "Tags"}


@dataclass(eq=False)
class Database:
    type: str
    place: str  # its ARN, up to the type
    values: dict  # under the names that Describe has, or else those of the parameters
    tags: dict[str, str]
    pending: dict = field(default_factory=dict)
    status: str = "creating"
    held: bool = False
    parameters: str = "in-sync"  # the state of an instance's parameter group

    @property
    def name(self) -> str:
        return self.values[f"{NOUNS[self.type]}Identifier"]

    @property
    def arn(self) -> str:
        return f"{self.place}{self.type}:{self.name}"

    def maintain(self) -> None:
        """The maintenance window comes."""
        self.values, self.pending = self.values | self.pending, {}


def databases(front: Any) -> list[Database]:
    return front.memory["rds"].setdefault("databases", [])


def snapshots(front: Any) -> dict[str, dict]:
    """The values of each deleted database, by the name of its final snapshot."""
    return front.memory["rds"].setdefault("snapshots", {})


def place(call: Call) -> str:
    return f"arn:aws:rds:{call.region}:{call.account}:"


def every(call: Call, type: str) -> list[Database]:
    return [found for found in databases(call.front) if (found.place, found.type) == (place(call), type)]


def get(call: Call, type: str, name: str | None = None) -> Database:
    name = name or call.params[f"{NOUNS[type]}Identifier"]
    for found in every(call, type):
        if name.lower() in (found.name, found.arn):
            return found
    raise AwsError(f"{NOUNS[type]}NotFound{FAULT[type]}", f"{NOUNS[type]} {name} not found.", 404)


def combination(message: str) -> AwsError:
    return AwsError("InvalidParameterCombination", message)


def busy(found: Database, message: str = "") -> AwsError:
    return AwsError(f"Invalid{NOUNS[found.type]}State{FAULT[found.type]}", message or f"It is {found.status}.")


def new_id(prefix: str) -> str:
    return f"{prefix}-{base64.b32encode(secrets.token_bytes(16)).decode()[:26]}"


def numbers(version: str) -> list[int]:
    return [int(part) for part in re.findall(r"\d+", version)]


def major(values: dict) -> str:
    return ".".join(values["EngineVersion"].split(".")[: 1 if "postgres" in values["Engine"] else 2])


def settings(call: Call) -> dict:
    """The call's parameters as a database keeps them."""
    given = {RENAMED.get(name, name): value for name, value in call.params.items() if name not in NOT_KEPT}
    if "MasterUserPassword" in given and not re.fullmatch(r'[^/"@ ]{8,128}', given["MasterUserPassword"]):
        raise AwsError("InvalidParameterValue", "The parameter MasterUserPassword is not a valid password.")
    if given.get("ManageMasterUserPassword") and "MasterUserPassword" in given:
        raise combination("MasterUserPassword cannot be given with ManageMasterUserPassword.")
    if bool(given.get("MonitoringInterval")) != ("MonitoringRoleArn" in given):
        raise combination("A MonitoringRoleARN goes with a MonitoringInterval other than 0, and only with that.")
    details = {"PerformanceInsightsKMSKeyId", "PerformanceInsightsRetentionPeriod"} & given.keys()
    if details and not given.get("PerformanceInsightsEnabled"):
        raise combination(f"To set {details.pop()}, EnablePerformanceInsights must be true.")
    if "." not in given.get("EngineVersion", "."):
        given["EngineVersion"] += MINOR
    for name in given.keys() & {"DBInstanceIdentifier", "DBClusterIdentifier", "PreferredMaintenanceWindow"}:
        given[name] = given[name].lower()
    for name in given.keys() & {"KmsKeyId", "PerformanceInsightsKMSKeyId", "MasterUserSecretKmsKeyId"}:
        given[name] = key_arn(call, given[name])
    return given


def add(call: Call, type: str, values: dict) -> Database:
    made = Database(type, place(call), values, {tag["Key"]: tag["Value"] for tag in call.params.get("Tags", [])})
    if not re.fullmatch(r"[a-z](-?[a-z0-9])*", made.name) or len(made.name) > 63:
        raise AwsError("InvalidParameterValue", f"{made.name} is not a valid identifier.")
    if any(other.name == made.name for other in every(call, type)):
        raise AwsError(f"{NOUNS[type]}AlreadyExists{FAULT[type]}", f"{NOUNS[type]} already exists")
    databases(call.front).append(made)
    return made


def demand_credentials(given: dict) -> None:
    if "MasterUsername" not in given or not (given.get("MasterUserPassword") or given.get("ManageMasterUserPassword")):
        raise AwsError("InvalidParameterValue", "MasterUsername and MasterUserPassword must be provided.")


def from_snapshot(call: Call, name: str) -> dict:
    if name not in snapshots(call.front):
        raise AwsError("DBSnapshotNotFound", f"DBSnapshot {name} not found.", 404)
    return snapshots(call.front)[name]


def inherited(source: dict) -> dict:
    names = "Engine EngineVersion MasterUsername MasterUserPassword AllocatedStorage DBName DatabaseName KmsKeyId"
    return {name: source[name] for name in [*names.split(), "StorageEncrypted"] if name in source}


def modify(call: Call, found: Database, given: dict) -> None:
    if found.status != "available":
        raise busy(found)
    values, at_once = found.values, call.params.get("ApplyImmediately")
    if given == {f"{NOUNS[found.type]}Identifier": found.name} and not at_once:
        raise combination("No modifications were requested")
    if "EngineVersion" in given:
        if numbers(given["EngineVersion"]) < numbers(values["EngineVersion"]):
            raise combination(f"Cannot upgrade from {values['EngineVersion']} to {given['EngineVersion']}")
        if major(values | given) != major(values) and not call.params.get("AllowMajorVersionUpgrade"):
            raise combination(
                "The AllowMajorVersionUpgrade flag must be present when upgrading to a new major version."
            )
    if given.get("AllocatedStorage", values["AllocatedStorage"]) < values["AllocatedStorage"]:
        raise combination("Invalid storage size: it cannot be reduced.")
    if given.get("ManageMasterUserPassword") is False and "MasterUserPassword" not in given:
        raise combination("Turning ManageMasterUserPassword off needs a MasterUserPassword.")
    if logs := given.pop("CloudwatchLogsExportConfiguration", None):
        kept = set(values.get("EnabledCloudwatchLogsExports", [])) - set(logs.get("DisableLogTypes", []))
        given["EnabledCloudwatchLogsExports"] = sorted(kept | set(logs.get("EnableLogTypes", [])))
    if given.pop("DisableDomain", False) or given.get("Domain") == "none":
        values, given = (
            {name: value for name, value in each.items() if "Domain" not in name} for each in (values, given)
        )
    if given.pop("UseDefaultProcessorFeatures", False):
        given["ProcessorFeatures"] = []
    elif given.get("ProcessorFeatures") == []:
        raise AwsError("InvalidParameterValue", "ProcessorFeatures must name a feature.")
    if "DBParameterGroupName" in given:
        found.parameters = "applying"
    deferred = found.pending | {name: given.pop(name) for name in given.keys() & DEFERRED}
    found.values = values | given
    found.pending = {name: value for name, value in deferred.items() if value != values.get(name)}
    if at_once:
        found.maintain()
        found.status = "modifying"


def delete(call: Call, found: Database, *, holds_data: bool = True) -> None:
    skip, name = call.params.get("SkipFinalSnapshot"), call.params.get("FinalDBSnapshotIdentifier")
    if found.values.get("DeletionProtection"):
        raise combination(f"Cannot delete protected {NOUNS[found.type]}, please disable deletion protection.")
    if name and (skip or not holds_data or "ReadReplicaSourceDBInstanceIdentifier" in found.values):
        raise combination("FinalDBSnapshotIdentifier can not be specified here.")
    if holds_data and not (skip or name):
        raise combination("FinalDBSnapshotIdentifier is required unless SkipFinalSnapshot is specified.")
    if found.status == "deleting" or (name and found.status != "available"):
        raise busy(found)
    if name in snapshots(call.front):
        raise AwsError("DBSnapshotAlreadyExists", f"Cannot create the snapshot: {name} already exists.")
    if name:
        snapshots(call.front)[name] = found.values
    found.status = "deleting"


def view(call: Call, found: Database, own: dict) -> dict:
    """The members of `own` go over those that a parameter gives as it is."""
    values, noun, model = found.values, NOUNS[found.type], call.operation.service_model
    shown = {name: value for name, value in values.items() if name in model.shape_for(noun).members}
    secret = {
        "SecretArn": f"arn:aws:secretsmanager:{call.region}:{call.account}:secret:rds!{found.name}",
        "SecretStatus": "active",
        "KmsKeyId": values.get("MasterUserSecretKmsKeyId"),
    }
    domain = {"Domain": values.get("Domain"), "IAMRoleName": values.get("DomainIAMRoleName"), "Status": "joined"}
    domain |= {"FQDN": values.get("DomainFqdn"), "OU": values.get("DomainOu")}
    domain |= {"AuthSecretArn": values.get("DomainAuthSecretArn"), "DnsIps": values.get("DomainDnsIps")}
    joined = values.get("Domain") or values.get("DomainFqdn")
    groups = values.get("VpcSecurityGroupIds", [])
    common = {
        f"{noun}Arn": found.arn,
        STATUS[found.type]: found.status,
        "TagList": pairs(found.tags),
        "PendingModifiedValues": found.pending,
        "VpcSecurityGroups": [{"VpcSecurityGroupId": id, "Status": "active"} for id in groups],
        "MasterUserSecret": secret if values.get("ManageMasterUserPassword") else None,
        "DomainMemberships": [domain] if joined else [],
        "EnabledCloudwatchLogsExports": values.get("EnabledCloudwatchLogsExports") or None,
    }
    return shown | common | own


def describe(call: Call, type: str, filters: dict[str, str], show: Any) -> dict:
    """`filters` gives the member that each filter looks at."""
    name = call.params.get(f"{NOUNS[type]}Identifier")
    found = [get(call, type, name)] if name else every(call, type)
    for filter, wanted in call.filters.items():
        if filter not in filters:
            raise AwsError("InvalidParameterValue", f"Unrecognized filter name: {filter}")
        found = [each for each in found if {each.values.get(filters[filter]), each.arn} & {*wanted}]
    items = [show(call, each) for each in found]
    for each in found:
        if each.status == "deleting" and not each.held:
            databases(call.front).remove(each)
        elif each.status in ("creating", "modifying", "rebooting") and not each.held:
            each.status = "available"
        elif each.parameters == "applying":
            each.parameters = "pending-reboot"
    return {f"{NOUNS[type]}s": items}


def pairs(tags: dict[str, str]) -> list[dict]:
    return [{"Key": key, "Value": value} for key, value in tags.items()]


@around("rds", "ListTagsForResource", "AddTagsToResource", "RemoveTagsFromResource")
def tag(call: Call, proceed: Any) -> dict:
    type = call.params["ResourceName"].split(":")[5]
    if type not in NOUNS:
        return proceed()
    found = get(call, type, call.params["ResourceName"])
    tags = found.tags | {tag["Key"]: tag.get("Value", "") for tag in call.params.get("Tags", [])}
    found.tags = {key: value for key, value in tags.items() if key not in call.params.get("TagKeys", [])}
    return {} if call.write else {"TagList": pairs(found.tags)}
