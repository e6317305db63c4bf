import zlib

from e2e.kinds import Entry, Terraform
from e2e.kinds._ec2 import members
from e2e.kinds._ec2_instance import launch

KIND = "VolumeAttachment.ec2.aws.upbound.io"


def entry(aws):
    ec2 = aws.client("ec2")
    instance = launch(ec2, Placement={"AvailabilityZone": "us-east-1a"})
    volume = ec2.create_volume(AvailabilityZone="us-east-1a", Size=1)["VolumeId"]

    def items():
        return ec2.describe_volumes(VolumeIds=[volume])["Volumes"][0]["Attachments"]

    def read(name):
        for item in items():
            if name == f"vai-{zlib.crc32('{Device}-{InstanceId}-{VolumeId}-'.format(**item).encode())}":
                return members(item, "instanceId", "volumeId") | {"deviceName": item["Device"]}
        return None

    return Entry(
        terraform=Terraform(import_id="{deviceName}:{volumeId}:{instanceId}"),
        spec={"deviceName": "/dev/sdh", "instanceId": instance, "volumeId": volume},
        read=read,
        count=lambda: len(items()),
        create="AttachVolume",
        delete="DetachVolume",
        remove=lambda _: ec2.detach_volume(VolumeId=volume, InstanceId=instance, Device="/dev/sdh"),
        immutable={"deviceName": "/dev/sdi"},
        import_name=lambda _: f"/dev/sdh:{volume}:{instance}",
    )
