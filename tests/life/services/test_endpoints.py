"""What EC2's endpoints, attachments and analyses do beyond the common life, in virtual time."""

import zlib

import pytest
from moto.ec2.models import ec2_backends

from e2e.upstream import LONG_AGO
from life.shorthand import change, delete, make, until
from life.simulation import condition, unsettled
from rig.front import ACCOUNT, REGION
from rig.managed import edit, external_name


def test_an_address_in_use_is_taken_only_on_request(aws, subject):
    it, ec2 = subject("ec2/eip_association"), aws.client("ec2")
    other = ec2.create_network_interface(SubnetId=it.known["subnet"]["id"])["NetworkInterface"]["NetworkInterfaceId"]
    ec2.associate_address(AllocationId=it.spec["allocationId"], NetworkInterfaceId=other)
    it.create()
    until(it, "Synced", "Resource.AlreadyAssociated")
    [call] = change(it, allowReassociation=True)
    assert call.params["AllowReassociation"] is True


def test_an_association_may_name_the_address_itself_and_an_interface(aws, subject):
    it = subject("ec2/eip_association")
    card, address = it.known["instance"]["primaryNetworkInterfaceId"], it.known["address"]
    it.spec = {"region": "us-east-1", "networkInterfaceId": card, "publicIp": "192.0.2.1"}
    it.create()
    until(it, "Synced", "192.0.2.1 is no Elastic IP address")
    [call] = change(it, publicIp=address["publicIp"])
    assert call.params == {"AllocationId": address["id"], "NetworkInterfaceId": card, "AllowReassociation": False}


def groups_of(aws, card: str) -> list[str]:
    [found] = aws.client("ec2").describe_network_interfaces(NetworkInterfaceIds=[card])["NetworkInterfaces"]
    return sorted(group["GroupName"] for group in found["Groups"])


def test_a_group_comes_and_goes_beside_the_others_and_the_last_stays(aws, subject):
    it = subject("ec2/network_interface_sg_attachment")
    card, web, mail = (it.known[name]["id"] for name in ("interface", "web", "mail"))
    make(it)
    assert groups_of(aws, card) == ["default", it.known["web"]["name"]]
    aws.client("ec2").modify_network_interface_attribute(NetworkInterfaceId=card, Groups=[web])
    it.world.stepper.forget_reads()
    it.kube.delete(it.obj)
    until(it, "Synced", "is the last security group")
    aws.client("ec2").modify_network_interface_attribute(NetworkInterfaceId=card, Groups=[web, mail])
    delete(it)
    assert groups_of(aws, card) == ["mail"]


def test_a_group_is_not_set_on_an_interface_that_cannot_be_read(aws, subject):
    it = subject("ec2/network_interface_sg_attachment")
    it.spec["networkInterfaceId"] = "eni-0123456789abcdef0"
    it.create()
    until(it, "Synced", "AWS shows no network interface")
    assert aws.writes() == []


def endpoint_groups(aws, id: str) -> list[str]:
    [found] = aws.client("ec2").describe_vpc_endpoints(VpcEndpointIds=[id])["VpcEndpoints"]
    return sorted(group["GroupName"] for group in found["Groups"])


def test_a_group_replaces_an_endpoint_s_default_one_until_it_is_deleted(aws, subject):
    it = subject("ec2/vpc_endpoint_security_group_association")
    id = it.spec["vpcEndpointId"]
    make(it, replaceDefaultAssociation=True)
    assert endpoint_groups(aws, id) == [it.known["web"]["name"]]
    change(it, securityGroupId=it.known["mail"]["id"])
    assert endpoint_groups(aws, id) == ["mail"]
    assert len(delete(it)) == 1
    assert endpoint_groups(aws, id) == ["default"]


def test_a_part_waits_while_its_endpoint_is_being_changed(aws, subject):
    it = subject("ec2/vpc_endpoint_subnet_association")
    endpoint = ec2_backends[ACCOUNT][REGION].vpc_end_points[it.spec["vpcEndpointId"]]
    for begin, faults in ((it.create, unsettled), (lambda: it.kube.delete(it.obj), bool)):
        endpoint.state = "pending"
        it.world.stepper.forget_reads()
        aws.forget_calls()
        begin()
        it.world.wait(it.obj, lambda _: len(aws.calls("DescribeVpcEndpoints")) < 3)
        assert aws.writes() == []
        endpoint.state = "available"
        it.world.wait(it.obj, faults)
        assert len(aws.writes()) == 1


def test_a_default_group_that_the_endpoint_lacks_is_not_replaced(aws, subject):
    it, ec2 = subject("ec2/vpc_endpoint_security_group_association"), aws.client("ec2")
    id = it.spec["vpcEndpointId"]
    [default] = ec2.describe_vpc_endpoints(VpcEndpointIds=[id])["VpcEndpoints"][0]["Groups"]
    ec2.modify_vpc_endpoint(
        VpcEndpointId=id, AddSecurityGroupIds=[it.known["mail"]["id"]], RemoveSecurityGroupIds=[default["GroupId"]]
    )
    it.spec["replaceDefaultAssociation"] = True
    it.create()
    until(it, "Synced", "does not have the VPC's default security group")
    assert delete(it) == []
    assert endpoint_groups(aws, id) == ["mail"]


def test_a_group_that_replaced_the_default_one_comes_back(aws, subject):
    it = subject("ec2/vpc_endpoint_security_group_association")
    id, web, mail = it.spec["vpcEndpointId"], it.known["web"], it.known["mail"]
    make(it, replaceDefaultAssociation=True)
    aws.client("ec2").modify_vpc_endpoint(
        VpcEndpointId=id, AddSecurityGroupIds=[mail["id"]], RemoveSecurityGroupIds=[web["id"]]
    )
    it.world.stepper.forget_reads()
    it.world.wait(it.obj, lambda _: web["name"] not in endpoint_groups(aws, id))


def test_a_part_soon_tries_again_when_another_came_first(aws, subject):
    it = subject("ec2/vpc_endpoint_subnet_association")
    began = it.world.stepper.now()
    with aws.fail("ModifyVpcEndpoint", "OperationInProgress", 400, times=8):
        make(it)
    assert len(aws.writes()) == 9
    assert it.world.stepper.now() - began < 100_000, "the usual back-off takes over four minutes"


@pytest.mark.parametrize("hashed_name", [False, True])
def test_a_part_is_taken_over_with_the_hashed_id_that_upstream_leaves(aws, subject, hashed_name):
    it = subject("ec2/vpc_endpoint_route_table_association")
    endpoint, table = it.spec["vpcEndpointId"], it.spec["routeTableId"]
    aws.client("ec2").modify_vpc_endpoint(VpcEndpointId=endpoint, AddRouteTableIds=[table])
    hashed = f"a-{endpoint}{zlib.crc32(table.encode())}"
    it.create(hashed if hashed_name else f"{endpoint}/{table}")
    synced = {"type": "Synced", "status": "True", "reason": "ReconcileSuccess", "lastTransitionTime": LONG_AGO}
    status = {"atProvider": it.spec | {"id": hashed}, "conditions": [synced | {"observedGeneration": 1}]}
    it.kube.plant(it.get() | {"status": status})
    it.world.wait(it.obj, unsettled)
    assert aws.writes() == []
    assert [call.params["RemoveRouteTableIds"] for call in delete(it)] == [[table]]


def test_everyone_is_a_principal_like_any_other(aws, subject):
    it, ec2 = subject("ec2/vpc_endpoint_service_allowed_principal"), aws.client("ec2")
    service, other = it.spec["vpcEndpointServiceId"], it.spec["principalArn"]
    ec2.modify_vpc_endpoint_service_permissions(ServiceId=service, AddAllowedPrincipals=[other])
    make(it, principalArn="*")
    assert [call.params["RemoveAllowedPrincipals"] for call in delete(it)] == [["*"]]


def test_a_service_keeps_its_own_region_and_says_why_it_is_not_deleted(aws, subject):
    it, ec2 = subject("ec2/vpc_endpoint_service"), aws.client("ec2")
    name = make(it, supportedRegions=["eu-west-1"])["status"]["atProvider"]["serviceName"]
    [call] = change(it, supportedRegions=["us-west-2"])
    assert (call.params["AddSupportedRegions"], call.params["RemoveSupportedRegions"]) == (["us-west-2"], ["eu-west-1"])
    it.world.assert_quiet(it.obj)
    ec2.create_vpc_endpoint(VpcId=it.known["vpc"]["id"], ServiceName=name, VpcEndpointType="Interface")
    it.kube.delete(it.obj)
    until(it, "Synced", "ExistingVpcEndpointConnections")


def test_an_accepter_names_aws_s_refusal_and_rejects_only_its_own_connection(aws, subject):
    it = subject("ec2/vpc_endpoint_connection_accepter")
    asking, it.spec["vpcEndpointId"] = it.spec["vpcEndpointId"], "vpce-0123456789abcdef0"
    it.create()
    until(it, "Synced", "has no connection to the service")
    change(it, vpcEndpointId=asking)
    assert [(c.action, c.params["VpcEndpointIds"]) for c in delete(it)] == [("RejectVpcEndpointConnections", [asking])]


def test_a_path_may_name_its_ends_by_arn(subject):
    it = subject("ec2/network_insights_path")
    make(it, source=f"arn:aws:ec2:us-east-1:123456789012:network-interface/{it.spec['source']}")
    it.world.assert_quiet(it.obj)


def test_a_path_is_made_without_the_filter_that_upstream_copied(aws, subject):
    it = subject("ec2/network_insights_path")
    it.spec["destinationPort"] = 443
    it.create()
    it.kube.patch(it.obj, edit(filterAtSource={"destinationPortRange": {"fromPort": 443, "toPort": 443}}), "provider")
    it.world.wait(it.obj, unsettled)
    assert ["FilterAtSource" in call.params for call in aws.writes()] == [False]


def test_an_analysis_is_awaited_unless_the_spec_says_not_to(aws, subject):
    it = subject("ec2/network_insights_analysis")
    aws.memory["analyses"]["status"] = "running"
    it.create()
    running = it.world.wait(it.obj, lambda _: len(aws.calls("DescribeNetworkInsightsAnalyses")) < 3)
    assert condition(running, "Ready")["status"] == "False"
    assert change(it, waitForCompletion=False) == []
    shown = it.get()["status"]["atProvider"]
    assert shown["explanations"][0]["portRanges"] == [{"from": 1, "to": 9}]
    assert shown["forwardPathComponents"][0]["component"][0]["id"] == it.known["path"]["source"]


def test_ena_express_follows_the_attachment(aws, subject):
    it, ec2 = subject("ec2/network_interface"), aws.client("ec2")
    it.spec["enaSrdSpecification"] = {"enaSrdEnabled": True, "enaSrdUdpSpecification": {"enaSrdUdpEnabled": True}}
    it.create()
    card = external_name(until(it, "Synced", "once the interface is attached"))
    [host] = ec2.run_instances(ImageId="ami-12345678", SubnetId=it.spec["subnetId"], MinCount=1, MaxCount=1)[
        "Instances"
    ]
    ec2.attach_network_interface(NetworkInterfaceId=card, InstanceId=host["InstanceId"], DeviceIndex=1)
    shown = it.world.wait(it.obj, unsettled)["status"]["atProvider"]
    assert shown["enaSrdSpecification"] == it.spec["enaSrdSpecification"]
    [call] = change(it, enaSrdSpecification=None)
    assert call.params["EnaSrdSpecification"] == {
        "EnaSrdEnabled": False,
        "EnaSrdUdpSpecification": {"EnaSrdUdpEnabled": False},
    }


def test_an_instance_waits_for_its_password(aws, subject):
    it = subject("ec2/instance")
    it.spec["getPasswordData"] = True
    it.create()
    waiting = it.world.wait(it.obj, lambda _: len(aws.calls("GetPasswordData")) < 4)
    assert condition(waiting, "Ready")["status"] == "False"
    aws.memory["passwords"][external_name(waiting)] = "c2VhbGVk"
    assert it.world.wait(it.obj, unsettled)["status"]["atProvider"]["passwordData"] == "c2VhbGVk"


def test_an_instance_without_a_password_is_ready_in_the_end(subject):
    it = subject("ec2/instance")
    it.spec["getPasswordData"] = True
    it.create()
    it.world.wait(it.obj, lambda _: len(it.aws.calls("GetPasswordData")) < 4)
    it.world.stepper.wait_until(it.world.stepper.now() + 15 * 60_000)
    assert it.world.wait(it.obj, unsettled)["status"]["atProvider"]["passwordData"] == ""


def test_an_instance_s_further_settings(aws, subject):
    it = subject("ec2/instance")
    secondary = [{"secondarySubnetId": "ss-0123456789abcdef0", "networkCardIndex": 1}]
    make(it, subnetId=it.known["dual"]["id"], ipv6AddressCount=1, secondaryNetworkInterface=secondary)
    assert aws.writes("RunInstances")[0].params["SecondaryInterfaces"][0]["DeleteOnTermination"] is True
    target = {"capacityReservationId": "cr-0123456789abcdef0"}
    both = {"capacityReservationPreference": "open", "capacityReservationTarget": target}
    calls = change(it, capacityReservationSpecification=both, cpuOptions={"coreCount": 2}, enablePrimaryIpv6=True)
    assert [call.action for call in calls] == [
        *("ModifyNetworkInterfaceAttribute", "StopInstances", "ModifyInstanceCpuOptions"),
        *("ModifyInstanceCapacityReservationAttributes", "StartInstances"),
    ]
    assert calls[2].params == {"InstanceId": it.name(), "CoreCount": 2, "ThreadsPerCore": 1}
    it.kube.patch(it.obj, edit(enablePrimaryIpv6=False))
    until(it, "Synced", "AWS cannot turn enablePrimaryIpv6 off")
