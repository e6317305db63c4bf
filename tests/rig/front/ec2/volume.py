"""Volumes' speeds: which types take IOPS and throughput, and what each reports unasked."""

from rig.front import backend
from rig.front.call import AwsError, Call
from rig.front.hooks import after, instead

LEAST_IOPS = {"gp3": 3000, "io1": 100, "io2": 100}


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


@instead("ec2", "ModifyVolume")
def modify(call: Call) -> dict:
    volume = backend.state(call).volumes.get(call.params["VolumeId"])
    if volume is None:
        raise AwsError("InvalidVolume.NotFound", f"The volume '{call.params['VolumeId']}' does not exist.")
    type, size = call.params.get("VolumeType", volume.volume_type), call.params.get("Size", volume.size)
    if size < volume.size:
        raise AwsError("InvalidParameterValue", "New size cannot be smaller than existing size")
    volume.iops, volume.throughput = speeds(type, call.params, volume if type == volume.volume_type else None)
    volume.modify(target_size=size, target_volume_type=type)
    return {"VolumeModification": {"VolumeId": volume.id, "ModificationState": "modifying"}}
