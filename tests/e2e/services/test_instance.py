"""Instances: the least that one needs, what it refers to, and the ways to launch and end it."""

import pytest

from e2e.kinds._ec2 import make_group, make_subnet, make_vpc
from e2e.kinds._ec2_instance import IMAGE, disks, instances
from e2e.shorthand import REPLACE, actions, annotate, complaint, ready, wait_new_id
from rig import wait_for
from rig.managed import ec2_object, edit, external_name
from rig.product import NETWORK_KINDS

pytestmark = pytest.mark.kinds(NETWORK_KINDS, "Instance.ec2.aws.upbound.io", "NetworkInterface.ec2.aws.upbound.io")


@pytest.fixture
def ec2(aws):
    return aws.client("ec2")


def machine(name="machine", **fields):
    return ec2_object("Instance", name, **{"ami": IMAGE, "instanceType": "m5.large"} | fields)


def test_four_fields_are_enough_and_groups_can_follow(kube, aws, ec2, trimtab, wait_quiet, assert_quiet):
    vpc = make_vpc(ec2)
    obj = ready(kube, machine(subnetId=make_subnet(ec2, vpc)))
    wait_quiet()
    assert_quiet(polls=2)
    assert actions(aws) == ["RunInstances"]

    def groups():
        return {group["GroupId"] for group in instances(ec2)[external_name(obj)]["SecurityGroups"]}

    web, admin = (ready(kube, ec2_object("SecurityGroup", name, vpcId=vpc)) for name in ("web", "admin"))
    kube.patch(obj, edit(vpcSecurityGroupIdRefs=[{"name": "web"}]))
    wait_for(lambda: groups() == {external_name(web)}, what="the first group")
    kube.patch(obj, edit(vpcSecurityGroupIdRefs=[{"name": "web"}, {"name": "admin"}]))
    wait_for(lambda: groups() == {external_name(web), external_name(admin)}, what="both groups")

    kube.delete(admin)
    assert "machine" in complaint(kube, admin, "DependencyViolation")
    kube.delete(obj)
    kube.wait_gone([obj, admin])


def test_other_ways_to_launch_are_ready_and_quiet(kube, aws, ec2, trimtab, wait_quiet, assert_quiet):
    vpc = make_vpc(ec2)
    subnet, group = make_subnet(ec2, vpc), make_group(ec2, vpc, "web")
    enis = [ec2.create_network_interface(SubnetId=subnet)["NetworkInterface"]["NetworkInterfaceId"] for _ in range(3)]
    ec2.create_launch_template(
        LaunchTemplateName="base", LaunchTemplateData={"ImageId": IMAGE, "InstanceType": "c5.large"}
    )
    terms = {"maxPrice": "0.05", "spotInstanceType": "persistent", "instanceInterruptionBehavior": "stop"}
    objs = [
        machine("pair", networkInterface=[{"deviceIndex": i, "networkInterfaceId": enis[i]} for i in (0, 1)]),
        machine("primary", primaryNetworkInterface=[{"networkInterfaceId": enis[2]}], vpcSecurityGroupIds=[group]),
        machine(
            "spot", instanceMarketOptions=[{"spotOptions": [terms]}], creditSpecification=[{"cpuCredits": "standard"}]
        ),
        machine("guarded", disableApiStop=True, disableApiTermination=True),
        ec2_object(
            "Instance",
            "templated",
            launchTemplate=[{"name": "base", "version": "$Latest"}],
            rootBlockDevice=[{"volumeSize": 30}],
            ephemeralBlockDevice=[
                {"deviceName": "/dev/sdb", "virtualName": "ephemeral0"},
                {"deviceName": "/dev/sdc", "noDevice": True},
            ],
        ),
    ]
    kube.apply(objs)
    pair, primary, _, guarded, templated = (instances(ec2)[external_name(obj)] for obj in kube.wait_ready(objs))
    assert {eni["NetworkInterfaceId"] for eni in pair["NetworkInterfaces"]} == set(enis[:2])
    assert [item["GroupId"] for item in primary["SecurityGroups"]] == [group]
    assert (templated["InstanceType"], [disk["volumeSize"] for disk in disks(ec2, templated)]) == ("c5.large", [30])
    wait_quiet()
    assert_quiet(polls=2)

    kube.delete(objs)
    complaint(kube, objs[3], "OperationNotPermitted")
    kube.patch(objs[3], edit(forceDestroy=True))
    kube.wait_gone(objs)
    assert guarded["InstanceId"] not in instances(ec2)
    assert [request["State"] for request in ec2.describe_spot_instance_requests()["SpotInstanceRequests"]] == [
        "cancelled"
    ]


def test_volume_tags_change_in_place_and_a_new_disk_needs_a_new_instance(kube, ec2, trimtab):
    first, second = {"deviceName": "/dev/sdf", "volumeSize": 5}, {"deviceName": "/dev/sdg", "volumeSize": 6}
    obj = ready(kube, machine(ebsBlockDevice=[first], volumeTags={"team": "web", "stage": "test"}))
    old = external_name(obj)
    kube.patch(obj, edit(volumeTags={"team": "data", "stage": None}))
    wait_for(lambda: [disk["tags"] for disk in disks(ec2, instances(ec2)[old])] == [{"team": "data"}] * 2)

    kube.patch(obj, edit(ebsBlockDevice=[first, second]))
    complaint(kube, obj, f"{REPLACE}: {old}")
    kube.patch(obj, annotate({REPLACE: old}))
    new = wait_new_id(kube, obj, old)
    assert [disk["volumeSize"] for disk in disks(ec2, instances(ec2)[new])] == [8, 5, 6]


def test_a_launch_that_dies_is_explained_and_not_repeated_at_once(kube, aws, unstarted_trimtab):
    unstarted_trimtab.start(settle="1m")
    doomed = machine(rootBlockDevice=[{"encrypted": True, "kmsKeyId": "0c5e2a9e-0000-4000-8000-000000000000"}])
    kube.apply(doomed)
    complaint(kube, doomed, "Client.InvalidKMSKey")
    assert kube.condition(kube.get(doomed), "Ready")["status"] == "False"
    assert actions(aws) == ["RunInstances"]
