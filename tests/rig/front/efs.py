"""EFS, after its API reference. MiniStack has all of it, but looks for subnets in its own EC2."""

from rig.front import backend, engine, lag
from rig.front.backend import ministack
from rig.front.call import AwsError, Call
from rig.front.ec2.common import subnet_blocks
from rig.front.hooks import after, before

backend.serve("ministack", "efs")
engine.OWN_TOKENS.add(("efs", "CreateFileSystem"))
lag.creates("efs", "CreateFileSystem", "result.FileSystemId", "FileSystemNotFound")
lag.creates("efs", "CreateAccessPoint", "result.AccessPointId", "AccessPointNotFound")
lag.creates("efs", "CreateMountTarget", "result.MountTargetId", "MountTargetNotFound")


def file_systems(call: Call) -> dict[str, dict]:
    with ministack.scope(call):
        return dict(ministack.module("efs")._file_systems.items())


@before("efs", "CreateFileSystem")
def check_create(call: Call) -> None:
    for id, record in file_systems(call).items():
        if record["CreationToken"] == call.params["CreationToken"]:
            raise AwsError("FileSystemAlreadyExists", f"File system '{id}' already has that creation token.", 409)
    if call.params.get("KmsKeyId") and not call.params.get("Encrypted"):
        raise AwsError("BadRequest", "A KmsKeyId needs Encrypted.")


@before("efs", "CreateFileSystem", "UpdateFileSystem")
def check_throughput(call: Call) -> None:
    present = file_systems(call).get(call.params.get("FileSystemId"), {})
    provisioned = call.params.get("ThroughputMode", present.get("ThroughputMode")) == "provisioned"
    if provisioned != ("ProvisionedThroughputInMibps" in call.params):
        raise AwsError("BadRequest", "ProvisionedThroughputInMibps goes with the mode provisioned, and only with that.")


@after("efs", "UpdateFileSystem")
def forget_throughput(call: Call, result: dict) -> None:
    if result["ThroughputMode"] != "provisioned":
        result.pop("ProvisionedThroughputInMibps", None)
        file_systems(call)[result["FileSystemId"]].pop("ProvisionedThroughputInMibps", None)


@before("efs", "PutLifecycleConfiguration")
def check_transitions(call: Call) -> None:
    if any(len(policy) != 1 for policy in call.params["LifecyclePolicies"]):
        raise AwsError("BadRequest", "Each LifecyclePolicy must have exactly one transition.")


@after("efs", "UntagResource")
def drop_every_key(call: Call, _: dict) -> None:
    """MiniStack looks at the first key alone."""
    with ministack.scope(call):
        ministack.module("efs")._untag_resource(call.params["ResourceId"], call.params["TagKeys"])


@before("efs", "DescribeMountTargets")
def check_parent(call: Call) -> None:
    if len(call.params.keys() & {"FileSystemId", "MountTargetId", "AccessPointId"}) != 1:
        raise AwsError("BadRequest", "Name one file system, mount target or access point.")
    if (id := call.params.get("FileSystemId")) and id not in file_systems(call):
        raise AwsError("FileSystemNotFound", f"File system '{id}' does not exist.", 404)


@before("efs", "CreateMountTarget", "ModifyMountTargetSecurityGroups")
def copy_network(call: Call) -> None:
    """Shows MiniStack the subnets and security groups that moto has."""
    ec2, own = backend.state(call, "ec2"), ministack.module("ec2")
    with ministack.scope(call):
        own._ensure_defaults_initialized()
        for subnet in ec2.describe_subnets():
            blocks = [str(block) for block in subnet_blocks(subnet) if block.version == 6]
            own._subnets[subnet.id] = {
                "VpcId": subnet.vpc_id,
                "CidrBlock": subnet.cidr_block,
                "Ipv6CidrBlock": next(iter(blocks), None),
                "AvailabilityZone": subnet.availability_zone,
                "AvailabilityZoneId": subnet.availability_zone_id,
            }
        for group in ec2.describe_security_groups():
            own._security_groups[group.id] = {"GroupId": group.id, "GroupName": group.name, "VpcId": group.vpc_id}
