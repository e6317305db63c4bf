"""Snapshots' tiers and imports, and images, of which moto keeps only the name."""

from collections.abc import Callable
from datetime import timedelta

from rig.front import backend
from rig.front.call import AwsError, Call
from rig.front.ec2 import ledger, tags, volume
from rig.front.hooks import after, around, instead

NO_TASK = "InvalidConversionTaskId.Malformed"


def _shown(model) -> dict:
    """What is laid over moto's item."""
    return backend.extras(model).setdefault("shown", {})


@after("ec2", "DescribeSnapshots")
def show_snapshots(call: Call, result: dict) -> None:
    for item in result["Snapshots"]:
        item |= {"StorageTier": "standard"} | _shown(backend.state(call).snapshots[item["SnapshotId"]])


@after("ec2", "CopySnapshot")
def encrypt_copy(call: Call, result: dict) -> None:
    if call.params.get("Encrypted") is False:
        raise AwsError("InvalidParameterValue", "Encrypted cannot be false.")
    _shown(backend.state(call).snapshots[result["SnapshotId"]]).update(_encryption(call.params))


def _encryption(params: dict) -> dict:
    return {name: params[name] for name in ("Encrypted", "KmsKeyId") if name in params}


@instead("ec2", "ModifySnapshotTier", "RestoreSnapshotTier")
def move(call: Call) -> None:
    """A test sets "tiering" in volume.states to "in-progress" to keep a move from ending."""
    snapshot, archiving = backend.state(call).get_snapshot(call.params["SnapshotId"]), "StorageTier" in call.params
    extras, tier = backend.extras(snapshot), "archive" if archiving else "standard"
    if _shown(snapshot).get("StorageTier", "standard") == tier or extras.get("tiering", "").endswith("progress"):
        raise AwsError("IncorrectState", "The snapshot is in that tier, or is being moved.")
    if "PermanentRestore" in call.params and "TemporaryRestoreDays" in call.params:
        raise AwsError("InvalidParameterCombination", "A restore is either permanent or temporary.")
    sort = (
        "archival" if archiving else "permanent-restore" if "PermanentRestore" in call.params else "temporary-restore"
    )
    extras["tiering"] = f"{sort}-{volume.states(call.front).get('tiering', 'completed')}"
    if extras["tiering"].endswith("completed"):
        _shown(snapshot)["StorageTier"] = tier


@instead("ec2", "DescribeSnapshotTierStatus")
def describe_tiers(call: Call) -> dict:
    moved = {id: backend.extras(model).get("tiering") for id, model in backend.state(call).snapshots.items()}
    found = [id for id in call.filters.get("snapshot-id", moved) if moved.get(id)]
    return {"SnapshotTierStatuses": [{"SnapshotId": id, "LastTieringOperationStatus": moved[id]} for id in found]}


@instead("ec2", "ImportSnapshot")
def start_import(call: Call) -> dict:
    detail = {"Status": "active", "Format": call.params["DiskContainer"]["Format"]} | _encryption(call.params)
    return ledger.add(call, "import-snap-", "ImportTaskId", {"SnapshotTaskDetail": detail})


@instead("ec2", "DescribeImportSnapshotTasks")
def describe_imports(call: Call) -> dict:
    """A task ends after the first read, unless a test has set "import" in volume.states to another status."""
    tasks = ledger.listed(call, "import-snap-", "ImportTaskIds", NO_TASK)
    shown = [task | {"SnapshotTaskDetail": dict(task["SnapshotTaskDetail"])} for task in tasks]
    for task in tasks:
        if task["SnapshotTaskDetail"]["Status"] == "active":
            _advance(call, task["ImportTaskId"], task["SnapshotTaskDetail"])
    return {"ImportSnapshotTasks": shown}


def _advance(call: Call, id: str, detail: dict) -> None:
    ec2 = backend.state(call)
    detail["Status"] = volume.states(call.front).get("import", "completed")
    if detail["Status"] == "deleted":
        detail["StatusMessage"] = "ClientError: Disk validation failed"
    if detail["Status"] == "completed":
        disk = ec2.create_volume(8, f"{call.region}a")
        snapshot = ec2.create_snapshot(disk.id, f"Created by AWS-VMImport service for {id}")
        ec2.delete_volume(disk.id)
        _shown(snapshot).update(_encryption(detail))
        detail["SnapshotId"] = snapshot.id


@instead("ec2", "CancelImportTask")
def cancel_import(call: Call) -> None:
    detail = ledger.get(call, call.params["ImportTaskId"], NO_TASK)["SnapshotTaskDetail"]
    if detail["Status"] != "active":
        raise AwsError("InvalidParameterValue", "Only an active task can be cancelled.")
    detail["Status"] = "deleted"


@around("ec2", "RegisterImage")
def register(call: Call, proceed: Callable[[], dict]) -> dict:
    ec2, params = backend.state(call), call.params
    if any(image.name == params["Name"] for image in ec2.amis.values()):
        raise AwsError("InvalidAMIName.Duplicate", f"AMI name {params['Name']} is already in use")
    mappings = [m | {"Ebs": _disk(ec2, m["Ebs"])} if "Ebs" in m else m for m in params.get("BlockDeviceMappings", [])]
    result = proceed()
    image = ec2.amis[result["ImageId"]]
    usual = {"Architecture": "i386", "VirtualizationType": "paravirtual", "BootMode": None, "RootDeviceName": None}
    given = {name: value for name, value in params.items() if name not in ("TagSpecifications", "UefiData")}
    location = {"ImageLocation": f"{call.account}/{params['Name']}"}
    _shown(image).update(usual | location | given | {"BlockDeviceMappings": mappings})
    backend.extras(image)["uefi"] = params.get("UefiData")
    image.add_tags(tags.requested(call))
    del ec2.snapshots[image.ebs_snapshot.id]  # moto makes one up
    return result


def _disk(ec2, ebs: dict) -> dict:
    if "SnapshotId" not in ebs:
        return {"Encrypted": False} | ebs
    if "Encrypted" in ebs:
        raise AwsError("InvalidParameter", "The encrypted flag cannot be given with a snapshot id.")
    snapshot = ec2.get_snapshot(ebs["SnapshotId"])
    return {"VolumeSize": snapshot.volume.size, "Encrypted": snapshot.encrypted} | ebs


@after("ec2", "CopyImage")
def keep_copy(call: Call, result: dict) -> None:
    backend.state(call).amis[result["ImageId"]].add_tags(tags.requested(call))


@around("ec2", "DescribeImages")
def show_images(call: Call, proceed: Callable[[], dict]) -> dict:
    ec2, result = backend.state(call), proceed()
    found = [item for item in result["Images"] if item["ImageId"] not in ec2.deleted_amis]
    return result | {"Images": [i | _shown(ec2.amis[i["ImageId"]]) if i["ImageId"] in ec2.amis else i for i in found]}


def _image(call: Call):
    if (image := backend.state(call).amis.get(call.params["ImageId"])) is None:
        raise AwsError("InvalidAMIID.NotFound", f"The image id '[{call.params['ImageId']}]' does not exist")
    return image


@around("ec2", "DescribeImageAttribute", "ModifyImageAttribute")
def attribute(call: Call, proceed: Callable[[], dict]) -> dict:
    image = _image(call)
    if call.params.get("Attribute") == "uefiData":
        return {"ImageId": image.id, "UefiData": {"Value": backend.extras(image).get("uefi")}}
    if "Description" in call.params:
        _shown(image)["Description"] = call.params["Description"].get("Value")
        return {}
    return proceed()


@instead("ec2", "EnableImageDeprecation", "DisableImageDeprecation")
def deprecate(call: Call) -> dict:
    at = call.params.get("DeprecateAt")
    _shown(_image(call))["DeprecationTime"] = at and f"{at + timedelta(seconds=30):%Y-%m-%dT%H:%M}:00.000Z"
    return {"Return": True}


@around("ec2", "DeregisterImage")
def deregister(call: Call, proceed: Callable[[], dict]) -> dict:
    image, result = _image(call), proceed()
    if call.params.get("DeleteAssociatedSnapshots"):
        for mapping in _shown(image).get("BlockDeviceMappings", image.block_device_mappings):
            backend.state(call).snapshots.pop(mapping.get("Ebs", {}).get("SnapshotId"), None)
    return result
