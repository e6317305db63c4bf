from e2e.kinds import Entry
from e2e.kinds._ec2 import members, reader, untag

KIND = "EBSVolume.ec2.aws.upbound.io"


def view(volume):
    return members(volume, "availabilityZone", "size", "iops", "throughput", "encrypted") | {
        "type": volume["VolumeType"]
    }


def entry(aws):
    ec2 = aws.client("ec2")
    return Entry(
        spec={"availabilityZone": "us-east-1a", "size": 10, "encrypted": True},
        **reader(lambda: ec2.describe_volumes()["Volumes"], "VolumeId", view),
        create="CreateVolume",
        delete="DeleteVolume",
        remove=lambda name: ec2.delete_volume(VolumeId=name),
        changes=[{"size": 20}, {"type": "gp3"}, {"iops": 4000}, {"throughput": 250}],
        drifts=[lambda name: ec2.modify_volume(VolumeId=name, Iops=5000), untag(ec2)],
        immutable={"availabilityZone": "us-east-1b"},
    )
