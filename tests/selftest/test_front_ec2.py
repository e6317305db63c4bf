"""The front refuses what EC2 refuses, and shows what EC2 shows."""

import ipaddress

import pytest

INVALID, COMBINATION, MISSING = "InvalidParameterValue", "InvalidParameterCombination", "MissingParameter"
ON = {"Value": True}
ANYWHERE = {"DestinationCidrBlock": "0.0.0.0/0"}


def where(name, *values):
    return {"Filters": [{"Name": name, "Values": list(values)}]}


def tagged(type, **tags):
    return {"TagSpecifications": [{"ResourceType": type, "Tags": [{"Key": k, "Value": v} for k, v in tags.items()]}]}


def permission(protocol="tcp", ports=(80, 80), cidr="10.0.0.0/8", peer=None, **entry):
    source = {"UserIdGroupPairs": [{"GroupId": peer, **entry}]} if peer else {"IpRanges": [{"CidrIp": cidr, **entry}]}
    return {"IpProtocol": protocol, **dict(zip(("FromPort", "ToPort"), ports, strict=False)), **source}


def allow(ec2, group, *permissions, **params):
    reply = ec2.authorize_security_group_ingress(GroupId=group, IpPermissions=list(permissions), **params)
    return reply["SecurityGroupRules"]


def ingress(ec2, group):
    rules = ec2.describe_security_group_rules(**where("group-id", group))["SecurityGroupRules"]
    return [rule for rule in rules if not rule["IsEgress"]]


def ipv6_block(net, index=0):
    return str(list(ipaddress.ip_network(net.ipv6["Ipv6CidrBlock"]).subnets(new_prefix=64))[index])


def new_vpc(ec2):
    return ec2.create_vpc(CidrBlock="10.1.0.0/16")["Vpc"]["VpcId"]


def new_gateway(ec2):
    return ec2.create_internet_gateway()["InternetGateway"]["InternetGatewayId"]


def test_vpc_refusals(ec2, net, refused):
    with refused(MISSING):
        ec2.create_vpc()
    with refused(INVALID):
        ec2.create_vpc(CidrBlock="10.0.0.0")
    with refused(INVALID):
        ec2.create_vpc(CidrBlock="10.0.0.0/16", InstanceTenancy="host")
    with refused("InvalidIpamPoolId.NotFound"):
        ec2.create_vpc(Ipv4IpamPoolId="ipam-pool-0", Ipv4NetmaskLength=20)
    with refused(COMBINATION):
        ec2.modify_vpc_attribute(VpcId=net.vpc, EnableDnsSupport=ON, EnableDnsHostnames=ON)
    with refused("CidrConflict"):
        ec2.associate_vpc_cidr_block(VpcId=net.vpc, CidrBlock="10.0.128.0/20")


def test_vpc_attributes_and_defaults(ec2):
    created = ec2.create_vpc(CidrBlock="10.1.2.3/16")["Vpc"]
    vpc = created["VpcId"]
    assert created["CidrBlock"] == "10.1.0.0/16"
    for name, default in (("DnsSupport", True), ("DnsHostnames", False), ("NetworkAddressUsageMetrics", False)):
        for value in (default, not default):
            assert ec2.describe_vpc_attribute(VpcId=vpc, Attribute=f"enable{name}")[f"Enable{name}"]["Value"] is value
            ec2.modify_vpc_attribute(VpcId=vpc, **{f"Enable{name}": {"Value": not value}})
    [group] = ec2.describe_security_groups(**where("vpc-id", vpc))["SecurityGroups"]
    assert group["IpPermissions"][0]["UserIdGroupPairs"][0]["GroupId"] == group["GroupId"]
    [acl] = ec2.describe_network_acls(**where("vpc-id", "vpc-0", vpc))["NetworkAcls"]
    assert acl["IsDefault"]
    ec2.delete_vpc(VpcId=vpc)
    assert not ec2.describe_network_acls(**where("vpc-id", vpc))["NetworkAcls"]


@pytest.mark.parametrize("last", range(4))
def test_any_dependant_keeps_a_vpc(ec2, net, refused, last):
    ec2.delete_security_group(GroupId=net.peer)
    steps = [
        lambda: ec2.delete_subnet(SubnetId=net.subnet),
        lambda: ec2.delete_route_table(RouteTableId=net.table),
        lambda: ec2.delete_security_group(GroupId=net.group),
        lambda: ec2.detach_internet_gateway(InternetGatewayId=net.gateway, VpcId=net.vpc),
    ]
    final = steps.pop(last)
    for step in steps:
        step()
    with refused("DependencyViolation"):
        ec2.delete_vpc(VpcId=net.vpc)
    final()
    ec2.delete_vpc(VpcId=net.vpc)


def test_an_interface_keeps_its_subnet_and_group(ec2, net, refused):
    eni = ec2.create_network_interface(SubnetId=net.subnet, Groups=[net.group])["NetworkInterface"]
    with refused("DependencyViolation"):
        ec2.delete_subnet(SubnetId=net.subnet)
    with refused("DependencyViolation"):
        ec2.delete_security_group(GroupId=net.group)
    ec2.delete_network_interface(NetworkInterfaceId=eni["NetworkInterfaceId"])
    ec2.delete_subnet(SubnetId=net.subnet)
    ec2.delete_security_group(GroupId=net.group)


def test_an_instance_keeps_its_network_until_terminated(ec2, net, refused):
    interface = {"DeviceIndex": 0, "SubnetId": net.subnet, "Groups": [net.group], "AssociatePublicIpAddress": True}
    [instance] = ec2.run_instances(ImageId="ami-0", MinCount=1, MaxCount=1, NetworkInterfaces=[interface])["Instances"]
    steps = [
        lambda: ec2.delete_security_group(GroupId=net.group),
        lambda: ec2.detach_internet_gateway(InternetGatewayId=net.gateway, VpcId=net.vpc),
        lambda: ec2.delete_subnet(SubnetId=net.subnet),
    ]
    for step in steps:
        with refused("DependencyViolation"):
            step()
    ec2.terminate_instances(InstanceIds=[instance["InstanceId"]])
    for step in steps:
        step()


def test_subnet_refusals(ec2, net, refused):
    free = {"VpcId": net.vpc, "CidrBlock": "10.0.2.0/24"}
    for code, params in [
        (MISSING, {"VpcId": net.vpc}),
        ("InvalidSubnet.Range", free | {"CidrBlock": "10.0.2.0/29"}),
        ("InvalidSubnet.Conflict", free | {"CidrBlock": "10.0.1.7/24"}),
        ("InvalidSubnet.Range", free | {"Ipv6CidrBlock": "2001:db8::/64"}),
        (INVALID, free | {"AvailabilityZone": "eu-west-1a"}),
        (COMBINATION, free | {"AvailabilityZone": "us-east-1a", "AvailabilityZoneId": "use1-az1"}),
    ]:
        with refused(code):
            ec2.create_subnet(**params)
    for code, params in [
        (COMBINATION, {"MapPublicIpOnLaunch": ON, "EnableResourceNameDnsARecordOnLaunch": ON}),
        (INVALID, {"AssignIpv6AddressOnCreation": ON}),
        (INVALID, {"EnableLniAtDeviceIndex": 1}),
        (INVALID, {"PrivateDnsHostnameTypeOnLaunch": "other"}),
    ]:
        with refused(code):
            ec2.modify_subnet_attribute(SubnetId=net.subnet, **params)


def test_subnet_attributes_are_stored(ec2, net):
    params = {"CidrBlock": "10.0.2.9/24", "Ipv6CidrBlock": ipv6_block(net), "AvailabilityZoneId": "use1-az1"}
    subnet = ec2.create_subnet(VpcId=net.vpc, **params)["Subnet"]
    assert (subnet["CidrBlock"], subnet["AvailabilityZoneId"]) == ("10.0.2.0/24", "use1-az1")
    flags = ("MapPublicIpOnLaunch", "AssignIpv6AddressOnCreation", "EnableDns64")
    assert not any(subnet[flag] for flag in flags)
    for name in (*flags, "EnableResourceNameDnsARecordOnLaunch", "EnableResourceNameDnsAAAARecordOnLaunch"):
        ec2.modify_subnet_attribute(SubnetId=subnet["SubnetId"], **{name: ON})
    ec2.modify_subnet_attribute(SubnetId=subnet["SubnetId"], PrivateDnsHostnameTypeOnLaunch="resource-name")
    [subnet] = ec2.describe_subnets(SubnetIds=[subnet["SubnetId"]])["Subnets"]
    assert all(subnet[flag] for flag in flags)
    assert list(subnet["PrivateDnsNameOptionsOnLaunch"].values()) == ["resource-name", True, True]


def test_ipv6_blocks(ec2, net, refused):
    first = ec2.associate_subnet_cidr_block(SubnetId=net.subnet, Ipv6CidrBlock=ipv6_block(net))
    association = {"AssociationId": first["Ipv6CidrBlockAssociation"]["AssociationId"]}
    with refused("CidrLimitExceeded"):
        ec2.associate_subnet_cidr_block(SubnetId=net.subnet, Ipv6CidrBlock=ipv6_block(net, 1))
    with refused("InvalidSubnet.Conflict"):
        ec2.create_subnet(VpcId=net.vpc, Ipv6Native=True, Ipv6CidrBlock=ipv6_block(net))
    with refused("InvalidCidrBlock.InUse"):
        ec2.disassociate_vpc_cidr_block(AssociationId=net.ipv6["AssociationId"])
    native = ec2.create_subnet(VpcId=net.vpc, Ipv6Native=True, Ipv6CidrBlock=ipv6_block(net, 1))["Subnet"]
    assert "CidrBlock" not in native
    ec2.delete_subnet(SubnetId=native["SubnetId"])

    ec2.modify_subnet_attribute(SubnetId=net.subnet, AssignIpv6AddressOnCreation=ON)
    with refused("InvalidCidrBlock.InUse"):
        ec2.disassociate_subnet_cidr_block(**association)
    ec2.modify_subnet_attribute(SubnetId=net.subnet, AssignIpv6AddressOnCreation={"Value": False})
    ec2.disassociate_subnet_cidr_block(**association)
    [subnet] = ec2.describe_subnets(SubnetIds=[net.subnet])["Subnets"]
    assert subnet["Ipv6CidrBlockAssociationSet"][0]["Ipv6CidrBlockState"] == {"State": "disassociated"}

    ec2.disassociate_vpc_cidr_block(AssociationId=net.ipv6["AssociationId"])
    assert len(ec2.create_route_table(VpcId=net.vpc)["RouteTable"]["Routes"]) == 1
    again = ec2.associate_vpc_cidr_block(VpcId=net.vpc, AmazonProvidedIpv6CidrBlock=True)["Ipv6CidrBlockAssociation"]
    [vpc] = ec2.describe_vpcs(VpcIds=[net.vpc])["Vpcs"]
    assert vpc["Ipv6CidrBlockAssociationSet"][-1]["Ipv6CidrBlock"] == again["Ipv6CidrBlock"]


def test_a_vpc_takes_one_gateway(ec2, net, refused):
    with refused(INVALID):
        ec2.attach_internet_gateway(InternetGatewayId=new_gateway(ec2), VpcId=net.vpc)
    with refused("Resource.AlreadyAssociated"):
        ec2.attach_internet_gateway(InternetGatewayId=net.gateway, VpcId=net.vpc)


def test_route_refusals(ec2, net, refused):
    ec2.create_route(RouteTableId=net.table, DestinationCidrBlock="192.168.0.9/24", GatewayId=net.gateway)
    for code, params in [
        (MISSING, ANYWHERE),
        (MISSING, {"GatewayId": net.gateway}),
        (COMBINATION, ANYWHERE | {"GatewayId": net.gateway, "NatGatewayId": "nat-0"}),
        ("InvalidGatewayID.NotFound", ANYWHERE | {"GatewayId": "igw-0"}),
        ("InvalidNatGatewayID.NotFound", ANYWHERE | {"NatGatewayId": "nat-0"}),
        (INVALID, ANYWHERE | {"GatewayId": new_gateway(ec2)}),
        (INVALID, {"DestinationCidrBlock": "10.0.5.0/24", "GatewayId": net.gateway}),
        ("InvalidPrefixListID.NotFound", {"DestinationPrefixListId": "pl-0", "GatewayId": net.gateway}),
        ("RouteAlreadyExists", {"DestinationCidrBlock": "192.168.0.0/24", "GatewayId": net.gateway}),
    ]:
        with refused(code):
            ec2.create_route(RouteTableId=net.table, **params)
    with refused(INVALID):
        ec2.replace_route(RouteTableId=net.table, GatewayId=net.gateway, **ANYWHERE)
    with refused("InvalidRoute.NotFound"):
        ec2.delete_route(RouteTableId=net.table, **ANYWHERE)
    with refused(INVALID):
        ec2.delete_route(RouteTableId=net.table, DestinationCidrBlock="10.0.0.0/16")


def test_a_route_follows_its_target(ec2, net):
    def routes():
        [table] = ec2.describe_route_tables(RouteTableIds=[net.table])["RouteTables"]
        return [route for route in table["Routes"] if route.pop("Origin") == "CreateRoute"]

    key = {"RouteTableId": net.table, "DestinationIpv6CidrBlock": "::/0"}
    ec2.create_route(**key, GatewayId=net.gateway)
    ec2.detach_internet_gateway(InternetGatewayId=net.gateway, VpcId=net.vpc)
    assert routes() == [{"DestinationIpv6CidrBlock": "::/0", "GatewayId": net.gateway, "State": "blackhole"}]

    peering = ec2.create_vpc_peering_connection(VpcId=net.vpc, PeerVpcId=new_vpc(ec2))["VpcPeeringConnection"]
    for name, created in {
        "EgressOnlyInternetGatewayId": ec2.create_egress_only_internet_gateway(VpcId=net.vpc)[
            "EgressOnlyInternetGateway"
        ],
        "NatGatewayId": ec2.create_nat_gateway(SubnetId=net.subnet, ConnectivityType="private")["NatGateway"],
        "NetworkInterfaceId": ec2.create_network_interface(SubnetId=net.subnet)["NetworkInterface"],
        "TransitGatewayId": ec2.create_transit_gateway()["TransitGateway"],
        "CarrierGatewayId": ec2.create_carrier_gateway(VpcId=net.vpc)["CarrierGateway"],
        "VpcPeeringConnectionId": peering,
    }.items():
        ec2.replace_route(**key, **{name: created[name]})
        assert routes() == [{"DestinationIpv6CidrBlock": "::/0", name: created[name], "State": "active"}]
    ec2.delete_route(**key)
    assert not routes()


def test_associations(ec2, net, refused):
    [main] = ec2.describe_route_tables(
        Filters=[{"Name": "vpc-id", "Values": [net.vpc]}, {"Name": "association.main", "Values": ["true"]}]
    )["RouteTables"]
    foreign = ec2.create_route_table(VpcId=new_vpc(ec2))["RouteTable"]["RouteTableId"]
    association = ec2.associate_route_table(RouteTableId=net.table, SubnetId=net.subnet)["AssociationId"]
    with refused("Resource.AlreadyAssociated"):
        ec2.associate_route_table(RouteTableId=main["RouteTableId"], SubnetId=net.subnet)
    with refused(INVALID):
        ec2.associate_route_table(RouteTableId=foreign, GatewayId=net.gateway)
    with refused(INVALID):
        ec2.replace_route_table_association(AssociationId=association, RouteTableId=foreign)
    with refused(INVALID):
        ec2.disassociate_route_table(AssociationId=main["Associations"][0]["RouteTableAssociationId"])
    for table in (main["RouteTableId"], net.table):
        with refused("DependencyViolation"):
            ec2.delete_route_table(RouteTableId=table)
    ec2.delete_subnet(SubnetId=net.subnet)
    ec2.delete_route_table(RouteTableId=net.table)


def test_group_refusals(ec2, net, refused):
    for code, name, description in [
        ("InvalidGroup.Duplicate", "WEB", "d"),
        (INVALID, "sg-1", "d"),
        (INVALID, "x", "é"),
    ]:
        with refused(code):
            ec2.create_security_group(VpcId=net.vpc, GroupName=name, Description=description)
    with refused("InvalidVpcID.NotFound"):
        ec2.create_security_group(VpcId="vpc-0", GroupName="x", Description="d")
    with refused("CannotDelete"):
        ec2.delete_security_group(GroupName="default")
    allow(ec2, net.group, permission(peer=net.peer), permission(peer=net.group))
    with refused("DependencyViolation"):
        ec2.delete_security_group(GroupId=net.peer)
    ec2.delete_security_group(GroupId=net.group)
    ec2.delete_security_group(GroupId=net.peer)


def test_a_refused_authorize_adds_nothing(ec2, net, refused):
    stranger = ec2.create_security_group(VpcId=new_vpc(ec2), GroupName="x", Description="d")["GroupId"]
    for code, *permissions in [
        (INVALID, permission(ports=())),
        (INVALID, permission(ports=(9, 3))),
        (INVALID, permission(ports=(1, 70000))),
        (INVALID, permission("icmp", (-1, 3))),
        (INVALID, permission("gre")),
        (INVALID, permission(cidr="::/0")),
        (INVALID, permission(Description="it's")),
        (MISSING, {"IpProtocol": "-1"}),
        ("InvalidGroup.NotFound", permission(peer="sg-0")),
        ("InvalidGroup.NotFound", permission(peer=stranger)),
        ("InvalidPermission.Duplicate", permission("6", (22, 22), "10.0.0.5/8")),
        ("RulesPerSecurityGroupLimitExceeded", *(permission(ports=(n, n)) for n in range(100, 160))),
    ]:
        with refused(code):
            allow(ec2, net.group, permission(ports=(22, 22)), *permissions)
    assert not ingress(ec2, net.group)


def test_rules_are_normalised(ec2, net):
    sent = [permission("TCP", cidr="10.0.0.5/8"), permission("all", (0, 0)), permission("50"), permission("58", ())]
    rules = allow(ec2, net.group, *sent)
    assert rules == ingress(ec2, net.group)
    assert [(r["IpProtocol"], r["FromPort"], r["ToPort"], r["CidrIpv4"]) for r in rules] == [
        ("tcp", 80, 80, "10.0.0.0/8"),
        *((protocol, -1, -1, "10.0.0.0/8") for protocol in ("-1", "50", "icmpv6")),
    ]


def test_changing_and_revoking_a_rule(ec2, net, refused):
    [rule] = allow(ec2, net.group, permission(peer=net.peer, Description="first"))
    id = rule["SecurityGroupRuleId"]

    def modify(**fields):
        wanted = {"IpProtocol": "udp", "FromPort": 53, "ToPort": 53} | fields
        ec2.modify_security_group_rules(
            GroupId=net.group, SecurityGroupRules=[{"SecurityGroupRuleId": id, "SecurityGroupRule": wanted}]
        )

    assert ingress(ec2, net.group)[0]["Description"] == "first"
    ec2.update_security_group_rule_descriptions_ingress(
        GroupId=net.group, IpPermissions=[permission(peer=net.peer, Description="second")]
    )
    assert ingress(ec2, net.group)[0]["Description"] == "second"
    with refused(INVALID):
        modify(CidrIpv4="10.0.0.0/8")
    with refused(INVALID):
        modify(ReferencedGroupId=net.peer, IpProtocol="-1")
    modify(ReferencedGroupId=net.group)
    [rule] = ingress(ec2, net.group)
    assert (rule["IpProtocol"], rule["ReferencedGroupInfo"]["GroupId"], rule.get("Description")) == (
        "udp",
        net.group,
        None,
    )

    with refused("InvalidSecurityGroupRuleId.NotFound"):
        ec2.revoke_security_group_egress(GroupId=net.group, SecurityGroupRuleIds=[id])
    ec2.revoke_security_group_ingress(GroupId=net.group, SecurityGroupRuleIds=[id])
    default = {"GroupId": net.group, "IpPermissions": [permission("-1", (), "0.0.0.0/0")]}
    ec2.revoke_security_group_egress(**default)
    with refused("InvalidPermission.NotFound"):
        ec2.revoke_security_group_egress(**default)
    [left] = ec2.describe_security_group_rules(**where("group-id", net.group))["SecurityGroupRules"]
    assert left["CidrIpv6"] == "::/0"


def test_tags(ec2, net, refused):
    for params in (tagged("subnet", a="b"), tagged("vpc"), tagged("vpc", **{"aws:x": "y"}), tagged("vpc", a="x" * 257)):
        with refused(INVALID):
            ec2.create_vpc(CidrBlock="10.0.0.0/16", **params)
    with refused("InvalidSecurityGroupRuleId.NotFound"):
        ec2.create_tags(Resources=["sgr-0"], Tags=[{"Key": "k", "Value": "v"}])

    odd = {"empty": "", "marks": "<a & b> é+%\r\n"}
    vpc = ec2.create_vpc(CidrBlock="10.0.0.0/16", **tagged("vpc", **odd))["Vpc"]
    table = ec2.create_route_table(VpcId=net.vpc, **tagged("route-table", **odd))["RouteTable"]
    gateway = ec2.create_internet_gateway(**tagged("internet-gateway", **odd))["InternetGateway"]
    subnet = ec2.create_subnet(VpcId=net.vpc, CidrBlock="10.0.9.0/24", **tagged("subnet", **odd))["Subnet"]
    group = ec2.create_security_group(VpcId=net.vpc, GroupName="t", Description="t", **tagged("security-group", **odd))
    [rule] = allow(ec2, net.group, permission(), **tagged("security-group-rule", **odd))
    for created in (vpc, table, gateway, subnet, group, rule):
        assert {tag["Key"]: tag["Value"] for tag in created["Tags"]} == odd
    ec2.create_tags(Resources=[rule["SecurityGroupRuleId"]], Tags=[{"Key": "bare"}])
    ec2.delete_tags(Resources=[rule["SecurityGroupRuleId"]], Tags=[{"Key": "marks"}, {"Key": "empty"}])
    assert ingress(ec2, net.group)[0]["Tags"] == [{"Key": "bare", "Value": ""}]


def test_filters_pick_among_many_values(ec2, net):
    association = ec2.associate_route_table(RouteTableId=net.table, SubnetId=net.subnet)["AssociationId"]
    ec2.associate_route_table(RouteTableId=net.table, GatewayId=net.gateway)
    rule = allow(ec2, net.group, permission(peer=net.peer))[0]["SecurityGroupRuleId"]
    ec2.authorize_security_group_egress(GroupId=net.peer, IpPermissions=[permission(peer=net.group)])
    new_gateway(ec2)
    for id in (net.vpc, net.subnet, net.gateway, net.table, net.group, rule):
        ec2.create_tags(Resources=[id], Tags=[{"Key": "trimtab-uid", "Value": "uid"}])

    for kind, member, id, filters in [
        ("vpcs", "VpcId", net.vpc, {"vpc-id": net.vpc, "cidr": "10.0.*"}),
        ("subnets", "SubnetId", net.subnet, {"subnet-id": net.subnet, "vpc-id": net.vpc}),
        ("internet_gateways", "InternetGatewayId", net.gateway, {"internet-gateway-id": net.gateway}),
        ("route_tables", "RouteTableId", net.table, {"route-table-id": net.table}),
        ("route_tables", "RouteTableId", net.table, {"association.route-table-association-id": association}),
        ("route_tables", "RouteTableId", net.table, {"association.subnet-id": net.subnet}),
        ("route_tables", "RouteTableId", net.table, {"association.gateway-id": net.gateway}),
        ("security_groups", "GroupId", net.group, {"group-id": net.group, "group-name": "web"}),
        ("security_groups", "GroupId", net.group, {"ip-permission.group-id": net.peer}),
        ("security_group_rules", "SecurityGroupRuleId", rule, {"security-group-rule-id": rule}),
    ]:
        for name, value in (filters | {"tag:trimtab-uid": "uid"}).items():
            reply = getattr(ec2, f"describe_{kind}")(**where(name, *(f"other-{n}" for n in range(199)), value))
            assert [item[member] for item in reply[kind.title().replace("_", "")]] == [id], name
    [group] = ec2.describe_security_groups(**where("egress.ip-permission.group-id", net.group))["SecurityGroups"]
    assert group["GroupId"] == net.peer
