"""Importing an instance whose gp2 root volume reports IOPS that AWS refuses to be sent."""

import pytest
import yaml
from botocore.exceptions import ClientError

from e2e.kinds._ec2 import make_subnet, make_vpc
from e2e.kinds._ec2_instance import IMAGE, disks, instances, launch, user_data
from e2e.shorthand import actions, complaint, dressed, ready, wait_new_id
from rig import wait_for
from rig.managed import EXAMPLES, ec2_object, edit, external_name

pytestmark = pytest.mark.kinds("Instance.ec2.aws.upbound.io")


@pytest.fixture
def ec2(aws):
    return aws.client("ec2")


def imported(id, name="imported", **fields):
    return dressed(ec2_object("Instance", name, **fields), external=id)


def root_of(ec2, id):
    return disks(ec2, instances(ec2)[id])[0]


def expected_status(ec2, id):
    item = instances(ec2)[id]
    interface = item["NetworkInterfaces"][0]["NetworkInterfaceId"]
    empty = (
        "hostId iamInstanceProfile instanceLifecycle keyName outpostArn passwordData placementGroup publicDns publicIp"
    )
    unset = "associatePublicIpAddress disableApiStop disableApiTermination ebsOptimized getPasswordData hibernation"
    return {
        **dict.fromkeys([*empty.split(), "spotInstanceRequestId"], ""),
        **dict.fromkeys([*unset.split(), "monitoring"], False),
        "id": id,
        "ami": IMAGE,
        "arn": f"arn:aws:ec2:us-east-1:123456789012:instance/{id}",
        "availabilityZone": item["Placement"]["AvailabilityZone"],
        "capacityReservationSpecification": [{"capacityReservationPreference": "open"}],
        "cpuOptions": [{"amdSevSnp": "", "nestedVirtualization": "", "coreCount": 1, "threadsPerCore": 1}],
        "creditSpecification": [{"cpuCredits": "standard"}],
        "enclaveOptions": [{"enabled": False}],
        "instanceInitiatedShutdownBehavior": "stop",
        "instanceState": "running",
        "instanceType": "t2.micro",
        "ipv6AddressCount": 0,
        "maintenanceOptions": [{"autoRecovery": "default"}],
        "metadataOptions": [
            {
                "httpEndpoint": "enabled",
                "httpProtocolIpv6": "disabled",
                "httpPutResponseHopLimit": 1,
                "httpTokens": "optional",
                "instanceMetadataTags": "disabled",
            }
        ],
        "placementPartitionNumber": 0,
        "primaryNetworkInterfaceId": interface,
        "privateDns": item["PrivateDnsName"],
        "privateDnsNameOptions": [
            {"enableResourceNameDnsARecord": False, "enableResourceNameDnsAaaaRecord": False, "hostnameType": "ip-name"}
        ],
        "privateIp": item["PrivateIpAddress"],
        "rootBlockDevice": [
            {
                "deleteOnTermination": True,
                "deviceName": "/dev/xvda",
                "encrypted": False,
                "iops": 100,
                "kmsKeyId": "",
                "throughput": 0,
                "volumeId": item["BlockDeviceMappings"][0]["Ebs"]["VolumeId"],
                "volumeSize": 8,
                "volumeType": "gp2",
            }
        ],
        "sourceDestCheck": True,
        "subnetId": item["SubnetId"],
        "tenancy": "default",
        "vpcSecurityGroupIds": [item["SecurityGroups"][0]["GroupId"]],
    }


def test_an_id_and_a_region_are_enough(kube, aws, ec2, trimtab, wait_quiet, assert_quiet):
    subnet = make_subnet(ec2, make_vpc(ec2))
    tags = [{"ResourceType": "instance", "Tags": [{"Key": "team", "Value": "web"}]}]
    launch(ec2, MaxCount=3, SubnetId=subnet, UserData="#cloud-config\n", TagSpecifications=tags)
    _, watched, managed = instances(ec2)  # of one reservation
    example = yaml.safe_load((EXAMPLES / "import-instance.yaml").read_text())
    missing = imported("i-0123456789abcdef0", "missing")
    kube.apply(missing)

    observer = ready(kube, dressed(example, external=watched))
    assert observer["spec"]["forProvider"] == {"region": "us-east-1"}
    assert observer["status"]["atProvider"]["tags"] == observer["status"]["atProvider"]["tagsAll"] == {"team": "web"}
    assert aws.writes() == []
    owner = ready(kube, imported(managed, "managed"))
    for obj in (observer, owner):
        expected = expected_status(ec2, external_name(obj))
        assert {name: obj["status"]["atProvider"].get(name) for name in expected} == expected
    complaint(kube, missing, "an import never creates")
    kube.delete(missing)
    wait_quiet()
    assert_quiet(polls=2)
    assert actions(aws) == ["CreateTags"]

    ec2.terminate_instances(InstanceIds=[managed])
    again = wait_new_id(kube, owner, managed)
    kube.wait_ready(owner)
    assert (instances(ec2)[again]["SubnetId"], user_data(ec2, again)) == (subnet, b"#cloud-config\n")


def test_iops_are_never_sent_for_gp2(kube, aws, ec2, trimtab, wait_quiet):
    old = launch(ec2)
    mapping = {"DeviceName": "/dev/xvda", "Ebs": {"VolumeType": "gp2", "Iops": 100}}
    with pytest.raises(ClientError, match="iops is not supported for gp2"):
        launch(ec2, BlockDeviceMappings=[mapping])
    with pytest.raises(ClientError, match="iops is not supported for gp2"):
        ec2.modify_volume(VolumeId=instances(ec2)[old]["BlockDeviceMappings"][0]["Ebs"]["VolumeId"], Iops=100)

    # As the status shows it, and as upstream once copied it into the spec.
    copied = {"volumeType": "gp2", "volumeSize": 8, "iops": 100, "throughput": 0, "encrypted": False, "kmsKeyId": ""}
    obj = ready(kube, imported(old, rootBlockDevice=[copied]))
    wait_for(lambda: "ami" in kube.get(obj)["spec"]["forProvider"], what="late initialisation")
    ec2.terminate_instances(InstanceIds=[old])
    id = wait_new_id(kube, obj, old)

    for change, expected in [
        ({"volumeType": "gp3"}, ("gp3", 8, 3000)),
        ({"volumeType": "gp2", "iops": 3000, "throughput": 125}, ("gp2", 8, 100)),
        ({"volumeType": None, "volumeSize": 50}, ("gp2", 50, 150)),
    ]:
        root = {name: value for name, value in (copied | change).items() if value is not None}
        kube.patch(obj, edit(rootBlockDevice=[root]))
        wait_for(lambda e=expected: tuple(map(root_of(ec2, id).get, ("volumeType", "volumeSize", "iops"))) == e)
        kube.wait_ready(obj)
    kube.patch(obj, edit(rootBlockDevice=[{"volumeType": "gp2", "iops": 5000}]))
    complaint(kube, obj, "iops of /dev/xvda cannot be set on a gp2 volume")
    kube.patch(obj, edit(rootBlockDevice=[{"volumeSize": 20}]))
    complaint(kube, obj, "a volume cannot shrink")
    assert actions(aws) == ["CreateTags", "RunInstances", *["ModifyVolume"] * 3]
    assert [call for call in aws.writes() if call.error] == []
