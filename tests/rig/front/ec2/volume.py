"""Volumes: which types take IOPS and throughput, modifications and snapshots that take time, and attaching."""

from rig.front import backend, lag
from rig.front.call import AwsError, Call
from rig.front.hooks import after, before, instead

LEAST_IOPS = {"gp3": 3000, "io1": 100, "io2": 100}

lag.creates("ec2", "CreateVolume", "result.VolumeId", "InvalidVolume.NotFound")


def states(front) -> dict[str, str]:
    """A test sets "modification" or "snapshot" here to keep every one of those in that state."""
    return front.memory["volumes"]


def speeds(type: str, params: dict, old=None) -> tuple[int | None, int | None]:
    """The IOPS and throughput that a volume gets from these parameters. `old` is the volume, if it keeps its type."""
    for name, types in (("Iops", LEAST_IOPS), ("Throughput", ["gp3"])):
        if name in params and type not in types:
            message = f"The parameter {name.lower()} is not supported for {type} volumes."
            raise AwsError("InvalidParameterCombination", message)
    iops = params.get("Iops", old.iops if old else 3000 if type == "gp3" else None)
    if type in LEAST_IOPS and (iops or 0) < LEAST_IOPS[type]:
        raise AwsError("InvalidParameterValue", f"A {type} volume needs at least {LEAST_IOPS[type]} IOPS.")
    return iops, params.get("Throughput", old.throughput if old else 125 if type == "gp3" else None)


@after("ec2", "DescribeVolumes")
def show_baseline(call: Call, result: dict) -> None:
    for item in result["Volumes"]:
        if item["VolumeType"] == "gp2":
            item["Iops"] = min(max(3 * item["Size"], 100), 16000)


@after("ec2", "DescribeVolumes")
def show_fate(call: Call, result: dict) -> None:
    """moto says of every attachment that it outlives its instance."""
    for item in (item for volume in result["Volumes"] for item in volume.get("Attachments", [])):
        mapping = backend.state(call).get_instance(item["InstanceId"]).block_device_mapping.get(item["Device"])
        item["DeleteOnTermination"] = str(mapping and mapping.delete_on_termination).lower() == "true"


@instead("ec2", "ModifyVolume")
def modify(call: Call) -> dict:
    volume = _volume(call)
    if volume.modifications and states(call.front).get("modification") in ("modifying", "optimizing"):
        raise AwsError("IncorrectModificationState", f"Volume {volume.id} cannot be modified in this state.")
    type, size = call.params.get("VolumeType", volume.volume_type), call.params.get("Size", volume.size)
    if size < volume.size:
        raise AwsError("InvalidParameterValue", "New size cannot be smaller than existing size")
    volume.iops, volume.throughput = speeds(type, call.params, volume if type == volume.volume_type else None)
    volume.modify(target_size=size, target_volume_type=type)
    return {"VolumeModification": {"VolumeId": volume.id, "ModificationState": "modifying"}}


@instead("ec2", "DescribeVolumesModifications")
def list_modifications(call: Call) -> dict:
    ids, state = call.filters.get("volume-id", call.params.get("VolumeIds")), states(call.front).get("modification")
    modified = [
        id for id, volume in backend.state(call).volumes.items() if volume.modifications and id in (ids or [id])
    ]
    shown = {"ModificationState": state or "completed", "Progress": 40 if state else 100}
    return {"VolumesModifications": [{"VolumeId": id, **shown} for id in modified]}


@before("ec2", "CreateVolume")
def fill_in_speeds(call: Call) -> None:
    iops, throughput = speeds(call.params.get("VolumeType", "gp2"), call.params)
    call.params |= {name: value for name, value in (("Iops", iops), ("Throughput", throughput)) if value}


@after("ec2", "DescribeSnapshots")
def show_snapshot_state(call: Call, result: dict) -> None:
    for item in result["Snapshots"]:
        item["State"] = states(call.front).get("snapshot", item["State"])


@before("ec2", "AttachVolume")
def check_attachment(call: Call) -> None:
    volume, instance = _volume(call), backend.state(call).get_instance(call.params["InstanceId"])
    if volume.attachment:
        raise AwsError("VolumeInUse", f"{volume.id} is already attached to an instance")
    if instance.state not in ("running", "stopped"):
        raise AwsError("IncorrectState", f"Instance '{instance.id}' is not 'running'.")
    if volume.zone.name != instance.placement.zone:
        raise AwsError("InvalidVolume.ZoneMismatch", f"The volume '{volume.id}' is not in the instance's zone")
    if call.params["Device"] in instance.block_device_mapping:
        raise AwsError("InvalidParameterValue", f"Attachment point {call.params['Device']} is already in use")


def _volume(call: Call):
    if (volume := backend.state(call).volumes.get(call.params["VolumeId"])) is None:
        raise AwsError("InvalidVolume.NotFound", f"The volume '{call.params['VolumeId']}' does not exist.")
    return volume
