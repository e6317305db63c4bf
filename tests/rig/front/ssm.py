"""Systems Manager. moto has parameters and documents. The other kinds, which it lacks or cannot change, are here."""

import uuid
from datetime import UTC, datetime, timedelta

from rig.front.call import AwsError, Call
from rig.front.hooks import after, around, before, instead

TAGGED = ("Association", "MaintenanceWindow", "PatchBaseline")
SETTINGS = {
    "/ssm/parameter-store/default-parameter-tier": "Standard",
    "/ssm/parameter-store/high-throughput-enabled": "false",
}
STOCK = {
    "WINDOWS": ["AWS-WindowsPredefinedPatchBaseline-OS", "AWS-DefaultPatchBaseline"],
    "AMAZON_LINUX_2023": ["AWS-AmazonLinux2023DefaultPatchBaseline"],
    "UBUNTU": ["AWS-UbuntuDefaultPatchBaseline"],
}
OF_A_BASELINE = {
    "ApprovedPatchesComplianceLevel": "UNSPECIFIED",
    "ApprovedPatchesEnableNonSecurity": False,
    "RejectedPatchesAction": "ALLOW_AS_DEPENDENCY",
    "GlobalFilters": {"PatchFilters": []},
    "ApprovalRules": {"PatchRules": []},
}


def table(call: Call, type: str) -> dict:
    return call.front.memory["ssm"].setdefault((call.account, call.region, type), {})


def find(call: Call, type: str, id: str, code: str = "DoesNotExistException") -> dict:
    if id not in table(call, type):
        raise AwsError(code, f"{type} {id} does not exist.")
    return table(call, type)[id]


def given(call: Call) -> dict:
    return {name: value for name, value in call.params.items() if name not in ("Tags", "ClientToken", "Replace")}


def add(call: Call, type: str, member: str, values: dict, prefix: str = "") -> dict:
    id = prefix + uuid.uuid4().hex[:17] if prefix else str(uuid.uuid4())
    table(call, type)[id] = values | given(call) | {member: id}
    table(call, "tags")[id] = {tag["Key"]: tag["Value"] for tag in call.params.get("Tags", [])}
    return {member: id}


def update(call: Call, found: dict, lasting: tuple[str, ...], defaults: dict | None = None) -> dict:
    """With Replace, what the call leaves out is lost."""
    if call.params.get("Replace"):
        kept = {name: found[name] for name in lasting if name in found}
        found.clear()
        found |= (defaults or {}) | kept
    found |= given(call)
    return shown(call, found)


def shown(call: Call, values: dict, shape: str | None = None) -> dict:
    members = (call.operation.service_model.shape_for(shape) if shape else call.operation.output_shape).members
    return {name: value for name, value in values.items() if name in members}


def pairs(call: Call, id: str) -> list[dict]:
    return [{"Key": key, "Value": value} for key, value in table(call, "tags")[id].items()]


@before("ssm", "Create*", "Update*", "Register*")
def refuse_empty_text(call: Call) -> None:
    for name, value in call.params.items():
        if value == "" and call.operation.input_shape.members[name].metadata.get("min"):
            raise AwsError("ValidationException", f"Value '' at '{name}' failed to satisfy constraint")


@around("ssm", "AddTagsToResource", "RemoveTagsFromResource", "ListTagsForResource")
def tag(call: Call, proceed) -> dict:
    type, id = call.params["ResourceType"], call.params["ResourceId"]
    if type not in TAGGED:
        return proceed()
    find(call, type, id, "InvalidResourceId")
    tags = table(call, "tags")[id] | {tag["Key"]: tag["Value"] for tag in call.params.get("Tags", [])}
    table(call, "tags")[id] = {key: value for key, value in tags.items() if key not in call.params.get("TagKeys", [])}
    return {} if call.write else {"TagList": pairs(call, id)}


@after("ssm", "DescribeParameters")
def add_parameter_arns(call: Call, result: dict) -> None:
    for each in result["Parameters"]:
        each["ARN"] = f"arn:aws:ssm:{call.region}:{call.account}:parameter/{each['Name'].removeprefix('/')}"


# ---- Activations, associations, syncs and settings ----


@instead("ssm", "CreateActivation")
def create_activation(call: Call) -> dict:
    usual = {"RegistrationLimit": 1, "RegistrationsCount": 0, "Expired": False}
    usual["ExpirationDate"] = datetime.now(UTC).replace(microsecond=0) + timedelta(days=1)
    return add(call, "Activation", "ActivationId", usual) | {"ActivationCode": uuid.uuid4().hex[:20]}


@instead("ssm", "DescribeActivations")
def describe_activations(call: Call) -> dict:
    every = table(call, "Activation")
    ids = next((each["FilterValues"] for each in call.params.get("Filters", [])), every)
    return {"ActivationList": [every[id] | {"Tags": pairs(call, id)} for id in ids if id in every]}


@instead("ssm", "DeleteActivation")
def delete_activation(call: Call) -> dict:
    find(call, "Activation", call.params["ActivationId"], "InvalidActivation")
    del table(call, "Activation")[call.params["ActivationId"]]
    return {}


def _association(call: Call) -> dict:
    return find(call, "Association", call.params["AssociationId"], "AssociationDoesNotExist")


@instead("ssm", "CreateAssociation")
def create_association(call: Call) -> dict:
    made = add(call, "Association", "AssociationId", {"DocumentVersion": "$DEFAULT", "Overview": {"Status": "Pending"}})
    return {"AssociationDescription": table(call, "Association")[made["AssociationId"]]}


@instead("ssm", "DescribeAssociation")
def describe_association(call: Call) -> dict:
    return {"AssociationDescription": _association(call)}


@instead("ssm", "UpdateAssociation")
def update_association(call: Call) -> dict:
    kept = {"DocumentVersion": "$DEFAULT"} | {name: _association(call)[name] for name in ("Name", "Overview")}
    table(call, "Association")[call.params["AssociationId"]] = kept | given(call)
    return describe_association(call)


@instead("ssm", "ListAssociations")
def list_associations(call: Call) -> dict:
    return {"Associations": [shown(call, each, "Association") for each in table(call, "Association").values()]}


@instead("ssm", "DeleteAssociation")
def delete_association(call: Call) -> dict:
    del table(call, "Association")[_association(call)["AssociationId"]]
    return {}


@instead("ssm", "CreateResourceDataSync")
def create_sync(call: Call) -> dict:
    if call.params["SyncName"] in table(call, "Sync"):
        raise AwsError("ResourceDataSyncAlreadyExistsException", "A sync of this name exists.")
    table(call, "Sync")[call.params["SyncName"]] = given(call) | {"SyncCreatedTime": datetime.now(UTC)}
    return {}


@instead("ssm", "ListResourceDataSync")
def list_syncs(call: Call) -> dict:
    return {"ResourceDataSyncItems": list(table(call, "Sync").values())}


@instead("ssm", "DeleteResourceDataSync")
def delete_sync(call: Call) -> dict:
    find(call, "Sync", call.params["SyncName"], "ResourceDataSyncNotFoundException")
    del table(call, "Sync")[call.params["SyncName"]]
    return {}


@instead("ssm", "*ServiceSetting")
def service_setting(call: Call) -> dict:
    arn, values = f"arn:aws:ssm:{call.region}:{call.account}:servicesetting", table(call, "Setting")
    path = call.params["SettingId"].removeprefix(arn)
    if path not in SETTINGS:
        raise AwsError("ServiceSettingNotFound", "There is no such setting.")
    if call.action == "UpdateServiceSetting":
        values[path] = call.params["SettingValue"]
        return {}
    if call.action == "ResetServiceSetting":
        values.pop(path, None)
    status = "Customized" if path in values else "Default"
    setting = {"SettingId": path, "ARN": arn + path, "Status": status, "SettingValue": (SETTINGS | values)[path]}
    return {"ServiceSetting": setting}


# ---- Maintenance windows ----


def _window(call: Call) -> dict:
    return find(call, "MaintenanceWindow", call.params["WindowId"])


def _parts(call: Call) -> tuple[str, str]:
    """The table of a window's targets or tasks, and the parameter that names one."""
    noun = "Task" if "Task" in call.action else "Target"
    return f"{noun} of {_window(call)['WindowId']}", f"Window{noun}Id"


@instead("ssm", "CreateMaintenanceWindow")
def create_window(call: Call) -> dict:
    return add(call, "MaintenanceWindow", "WindowId", {"Enabled": True}, "mw-")


@instead("ssm", "GetMaintenanceWindow")
def get_window(call: Call) -> dict:
    return _window(call)


@instead("ssm", "UpdateMaintenanceWindow")
def update_window(call: Call) -> dict:
    needed = {"Name", "Schedule", "Duration", "Cutoff", "AllowUnassociatedTargets"}
    if call.params.get("Replace") and not needed <= call.params.keys():
        raise AwsError("ValidationException", "Replace needs every field that a create does.")
    return update(call, _window(call), ("Enabled",))


@instead("ssm", "DescribeMaintenanceWindows")
def describe_windows(call: Call) -> dict:
    every = table(call, "MaintenanceWindow").values()
    return {"WindowIdentities": [shown(call, each, "MaintenanceWindowIdentity") for each in every]}


@instead("ssm", "DeleteMaintenanceWindow")
def delete_window(call: Call) -> dict:
    table(call, "MaintenanceWindow").pop(call.params["WindowId"], None)
    return {"WindowId": call.params["WindowId"]}


@before("ssm", "RegisterTaskWithMaintenanceWindow", "UpdateMaintenanceWindowTask")
def check_limits(call: Call) -> None:
    if any(bool(call.params.get("Targets")) != (name in call.params) for name in ("MaxConcurrency", "MaxErrors")):
        raise AwsError("ValidationException", "Only a task with targets has MaxConcurrency and MaxErrors, and must.")


@instead("ssm", "Register*WithMaintenanceWindow")
def register_part(call: Call) -> dict:
    return add(call, *_parts(call), {})


@instead("ssm", "GetMaintenanceWindowTask")
def get_task(call: Call) -> dict:
    return {"MaxConcurrency": "1", "MaxErrors": "1"} | find(call, _parts(call)[0], call.params["WindowTaskId"])


@instead("ssm", "UpdateMaintenanceWindowTarget", "UpdateMaintenanceWindowTask")
def update_part(call: Call) -> dict:
    type, member = _parts(call)
    return update(call, find(call, type, call.params[member]), ("ResourceType", "TaskType"))


@instead("ssm", "DescribeMaintenanceWindowTargets", "DescribeMaintenanceWindowTasks")
def describe_parts(call: Call) -> dict:
    noun, every = call.action.removeprefix("DescribeMaintenanceWindow"), table(call, _parts(call)[0])
    ids = next((each["Values"] for each in call.params.get("Filters", [])), every)
    return {noun: [shown(call, every[id], f"MaintenanceWindow{noun[:-1]}") for id in ids if id in every]}


@instead("ssm", "Deregister*FromMaintenanceWindow")
def deregister_part(call: Call) -> dict:
    type, member = _parts(call)
    find(call, type, call.params[member])
    return shown(call, table(call, type).pop(call.params[member]))


# ---- Patching ----


def _stock(call: Call) -> dict[str, dict]:
    """AWS's own baselines, which go by their ARNs. Each system's last is its first default."""
    named = [(system, name) for system, names in STOCK.items() for name in names]
    arn = f"arn:aws:ssm:{call.region}:075727635805:patchbaseline/pb-"
    return {
        f"{arn}{number:017}": {"BaselineId": f"{arn}{number:017}", "Name": name, "OperatingSystem": system}
        for number, (system, name) in enumerate(named)
    }


def _baseline(call: Call) -> dict:
    id = call.params["BaselineId"]
    return _stock(call).get(id) or find(call, "PatchBaseline", id.rpartition("/")[2])


def _defaults(call: Call) -> dict[str, str]:
    return {each["OperatingSystem"]: id for id, each in _stock(call).items()} | table(call, "Default")


def _identity(call: Call, baseline: dict) -> dict:
    own = {"BaselineName": baseline["Name"], "DefaultBaseline": baseline["BaselineId"] in _defaults(call).values()}
    return shown(call, baseline | own, "PatchBaselineIdentity")


@before("ssm", "CreatePatchBaseline", "UpdatePatchBaseline")
def check_rules(call: Call) -> None:
    for rule in call.params.get("ApprovalRules", {}).get("PatchRules", []):
        if ("ApproveAfterDays" in rule) == ("ApproveUntilDate" in rule):
            raise AwsError("ValidationException", "A rule has either ApproveAfterDays or ApproveUntilDate.")


@instead("ssm", "CreatePatchBaseline")
def create_baseline(call: Call) -> dict:
    usual = OF_A_BASELINE | {"OperatingSystem": "WINDOWS", "CreatedDate": datetime.now(UTC)}
    return add(call, "PatchBaseline", "BaselineId", usual, "pb-")


@instead("ssm", "GetPatchBaseline")
def get_baseline(call: Call) -> dict:
    return _baseline(call)


@instead("ssm", "UpdatePatchBaseline")
def update_baseline(call: Call) -> dict:
    return update(call, _baseline(call), ("OperatingSystem", "CreatedDate"), OF_A_BASELINE)


@instead("ssm", "DescribePatchBaselines")
def describe_baselines(call: Call) -> dict:
    filters = {each["Key"]: each["Values"][0] for each in call.params.get("Filters", [])}
    owned = {"AWS": _stock(call), "Self": table(call, "PatchBaseline")}
    every = owned.get(filters.get("OWNER"), owned["AWS"] | owned["Self"]).values()
    found = [each for each in every if filters.get("OPERATING_SYSTEM") in (None, each["OperatingSystem"])]
    return {"BaselineIdentities": [_identity(call, each) for each in found]}


@instead("ssm", "DeletePatchBaseline")
def delete_baseline(call: Call) -> dict:
    id = call.params["BaselineId"]
    if id in (*_defaults(call).values(), *table(call, "PatchGroup").values()):
        raise AwsError("ResourceInUseException", "The baseline is a default, or has a patch group.")
    table(call, "PatchBaseline").pop(id, None)
    return {"BaselineId": id}


@instead("ssm", "RegisterDefaultPatchBaseline")
def register_default(call: Call) -> dict:
    table(call, "Default")[_baseline(call)["OperatingSystem"]] = _baseline(call)["BaselineId"]
    return {"BaselineId": _baseline(call)["BaselineId"]}


@instead("ssm", "GetDefaultPatchBaseline")
def get_default(call: Call) -> dict:
    system = call.params.get("OperatingSystem", "WINDOWS")
    if system not in _defaults(call):
        raise AwsError("DoesNotExistException", f"The front has no baseline for {system}.")
    return {"OperatingSystem": system, "BaselineId": _defaults(call)[system]}


@instead("ssm", "*PatchBaselineForPatchGroup")
def register_group(call: Call) -> dict:
    groups, place = table(call, "PatchGroup"), (call.params["PatchGroup"], _baseline(call)["OperatingSystem"])
    if call.action.startswith("Deregister"):
        groups.pop(place, None)
    elif groups.setdefault(place, call.params["BaselineId"]) != call.params["BaselineId"]:
        raise AwsError("AlreadyExistsException", "The patch group has a baseline for this operating system.")
    return given(call)


@instead("ssm", "DescribePatchGroups")
def describe_groups(call: Call) -> dict:
    every, groups = _stock(call) | table(call, "PatchBaseline"), table(call, "PatchGroup").items()
    return {
        "Mappings": [{"PatchGroup": name, "BaselineIdentity": _identity(call, every[id])} for (name, _), id in groups]
    }
