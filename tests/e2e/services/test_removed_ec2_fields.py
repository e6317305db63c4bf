"""Fields and references that leave an EC2 object's spec, where tests/life cannot show what follows."""

import pytest

from e2e.kinds._ec2 import make_gateway, make_group, make_subnet, make_table, make_vpc
from e2e.shorthand import actions, at_provider, dressed, ready, vpc
from rig import wait_for
from rig.managed import ec2_object, external_name
from rig.product import NETWORK_KINDS


def observed(kind, name, id):
    return dressed(ec2_object(kind, name), external=id, managementPolicies=["Observe"])


@pytest.mark.kinds(NETWORK_KINDS, "NetworkInterface.ec2.aws.upbound.io", "SecurityGroupRule.ec2.aws.upbound.io")
def test_a_resolved_target_goes_when_one_of_another_sort_takes_its_place(kube, aws, trimtab, wait_quiet, assert_quiet):
    ec2 = aws.client("ec2")
    net = make_vpc(ec2)
    table, group = make_table(ec2, net), make_group(ec2, net, "web")
    card = ec2.create_network_interface(SubnetId=make_subnet(ec2, net))["NetworkInterface"]["NetworkInterfaceId"]
    kube.apply(
        [
            observed("InternetGateway", "door", make_gateway(ec2, net)),
            observed("NetworkInterface", "card", card),
            observed("SecurityGroup", "peer", make_group(ec2, net, "peer")),
        ]
    )
    route = {"routeTableId": table, "destinationCidrBlock": "0.0.0.0/0"}
    single = {"securityGroupId": group, "ipProtocol": "tcp", "fromPort": 80, "toPort": 80}
    multi = {"securityGroupId": group, "type": "ingress", "protocol": "tcp", "fromPort": 443, "toPort": 443}

    def apply(target, source, sources):
        objects = [
            ec2_object("Route", "out", **route | target),
            ec2_object("SecurityGroupIngressRule", "single", **single | source),
            ec2_object("SecurityGroupRule", "multi", **multi | sources),
        ]
        kube.apply(objects)
        return kube.wait_ready(objects)

    def sources():
        [found] = ec2.describe_security_groups(GroupIds=[group])["SecurityGroups"]
        return [(len(item["IpRanges"]), len(item["UserIdGroupPairs"])) for item in found["IpPermissions"]]

    peer = {"name": "peer"}
    apply(
        {"gatewayIdRef": {"name": "door"}}, {"referencedSecurityGroupIdRef": peer}, {"sourceSecurityGroupIdRef": peer}
    )
    assert sources() == [(0, 1), (0, 1)]
    out, *_ = apply(
        {"networkInterfaceIdRef": {"name": "card"}}, {"cidrIpv4": "10.0.0.0/8"}, {"cidrBlocks": ["10.0.0.0/8"]}
    )
    wait_for(lambda: sources() == [(1, 0), (1, 0)] and at_provider(kube.get(out))["networkInterfaceId"] == card)
    wait_quiet()
    assert_quiet(1)


def test_defaults_return_and_a_gateway_outlives_its_reference(kube, aws, trimtab, wait_quiet):
    net = ready(kube, vpc(instanceTenancy="dedicated"))
    inside = {"vpcIdRef": {"name": "net"}}
    door = ready(kube, ec2_object("InternetGateway", "door", **inside))
    part = ready(kube, ec2_object("Subnet", "part", cidrBlock="10.0.1.0/24", availabilityZone="", **inside))
    assert at_provider(part)["availabilityZone"]

    aws.forget_calls()
    kube.apply([vpc(), ec2_object("InternetGateway", "door")])
    wait_for(lambda: at_provider(kube.get(net))["instanceTenancy"] == "default")
    wait_quiet()
    kube.wait_ready([net, door, part])
    assert (actions(aws), at_provider(kube.get(door))["vpcId"]) == (["ModifyVpcTenancy"], external_name(net))
