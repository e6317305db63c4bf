"""What network ACLs, flow logs, IPAM, DHCP options and defaults do beyond the common life, in virtual time."""

import zlib

import pytest

from life.example import load
from life.shorthand import change, delete, make, until
from life.simulation import condition, unsettled
from life.subject import Subject
from rig.front import OTHER_ACCOUNT
from rig.managed import external_name

EVERYTHING = {"ruleNo": 100, "action": "allow", "protocol": "-1", "cidrBlock": "0.0.0.0/0"}


def shown(obj: dict) -> dict:
    return obj["status"]["atProvider"]


def actions(calls: list) -> list[str]:
    return [call.action for call in calls]


def refused(it: Subject, words: str, **fields) -> None:
    """The object is made with these fields, says this, and is deleted again, all with no write."""
    it.create(forProvider={key: value for key, value in (it.spec | fields).items() if value is not None})
    until(it, "Synced", words)
    it.delete()
    assert it.aws.writes() == []


def beside(it: Subject, example: str, name: str, **fields) -> dict:
    """Makes another object, from an example's manifest with only these fields."""
    spec = {"forProvider": {"region": "us-east-1"} | fields}
    return it.world.provide(load(example).manifest | {"metadata": {"name": name}, "spec": spec})


def make_with_lost_reply(it: Subject, action: str, **fields) -> dict:
    with it.aws.lose_reply(action):
        return make(it, **fields)


# ---- Network ACLs ----


def test_a_rule_has_upstreams_name_and_changes_in_one_call(aws, subject):
    it = subject("ec2/network_acl_rule")
    acl = it.spec["networkAclId"]
    obj = make(it, protocol="tcp", ruleAction="Deny", egress=True)
    assert external_name(obj) == f"nacl-{zlib.crc32(f'{acl}-100-true-tcp-'.encode())}"
    it.world.assert_quiet(it.obj)
    [call] = change(it, protocol="all")
    rule = {"NetworkAclId": acl, "RuleNumber": 100, "Egress": True}
    assert call.action == "ReplaceNetworkAclEntry"
    assert call.params == rule | {"Protocol": "-1", "RuleAction": "deny", "CidrBlock": "10.0.0.0/16"}
    assert it.name() == f"nacl-{zlib.crc32(f'{acl}-100-true-all-'.encode())}"
    it.world.assert_quiet(it.obj)
    assert [call.params for call in delete(it)] == [rule]


def test_a_rule_leaves_alone_another_protocols_at_its_number_and_refuses_bad_values(aws, subject):
    it = subject("ec2/network_acl_rule")
    theirs = {"RuleNumber": 100, "Egress": False, "Protocol": "-1", "RuleAction": "deny", "CidrBlock": "0.0.0.0/0"}
    aws.client("ec2").create_network_acl_entry(NetworkAclId=it.spec["networkAclId"], **theirs)
    refused(it, "is not this object's")
    refused(it, 'the protocol "carrier-pigeon" is not known', ruleNumber=1, protocol="carrier-pigeon")
    refused(it, "ruleNumber must be from 1 to 32766", ruleNumber=32767)
    refused(it, "ruleAction must be allow or deny", ruleNumber=1, ruleAction="maybe")


def test_icmpv6_has_types_only_for_an_ipv6_range(aws, subject):
    it = subject("ec2/network_acl_rule")
    make(it, protocol="icmpv6", icmpType=128)
    assert not {"IcmpTypeCode", "PortRange"} & aws.writes()[0].params.keys()
    [call] = change(it, cidrBlock=None, ipv6CidrBlock="::/0")
    assert call.params["IcmpTypeCode"] == {"Type": 128, "Code": 0}


def test_an_acl_gives_its_subnets_back_and_never_deletes_the_default(aws, subject):
    it = subject("ec2/network_acl")
    default, subnet = it.known["vpc"]["defaultNetworkAclId"], it.known["a"]["id"]
    make(it, subnetIds=[subnet])
    it.patch({"subnetIds": [subnet, "subnet-0123456789abcdef0"]})
    until(it, "Synced", "AWS shows no subnet subnet-0123456789abcdef0")
    moved, deleted = delete(it)
    assert (moved.params["NetworkAclId"], deleted.action) == (default, "DeleteNetworkAcl")
    make(it, default, subnetIds=None)
    assert delete(it) == []


def test_a_default_acl_is_emptied_at_a_takeover_and_not_at_an_import(aws, subject):
    it = subject("ec2/default_network_acl")
    acl = it.spec["defaultNetworkAclId"]
    assert len(shown(make(it, acl, ingress=None, egress=None))["egress"]) == 1
    assert delete(it) == []
    obj = make(it, ingress=[EVERYTHING | {"protocol": "all", "fromPort": 0, "toPort": 65535}])
    assert [call.params for call in aws.writes("*Entry")] == [{"NetworkAclId": acl, "RuleNumber": 100, "Egress": True}]
    assert (len(shown(obj)["ingress"]), shown(obj).get("egress", [])) == (1, [])
    assert actions(change(it, ingress=[EVERYTHING | {"ruleNo": 50}])) == [
        "CreateNetworkAclEntry",
        "DeleteNetworkAclEntry",
    ]


def test_a_full_default_acl_makes_room_for_each_new_rule(aws, subject):
    it = subject("ec2/default_network_acl")
    rules = [EVERYTHING | {"ruleNo": number} for number in range(100, 120)]
    make(it, ingress=rules[:18])
    assert actions(change(it, ingress=rules[2:])) == ["DeleteNetworkAclEntry", "CreateNetworkAclEntry"] * 2


def test_a_protocol_may_have_any_of_ianas_names(aws, subject):
    it = subject("ec2/default_network_acl")
    numbers = {"hopopt": "0", "GRE": "47", "ipv6-icmp": "58", "ospf": "89", "udplite": "136", "rohc": "142"}
    obj = make(it, ingress=[EVERYTHING | {"ruleNo": 1 + at, "protocol": name} for at, name in enumerate(numbers)])
    assert sorted(rule["protocol"] for rule in shown(obj)["ingress"]) == sorted(numbers.values())


def test_a_default_acl_keeps_other_subnets_and_takes_over_no_other_acl(aws, subject):
    it = subject("ec2/default_network_acl")
    refused(it, "to take over", defaultNetworkAclId=it.known["other"]["id"])
    refused(it, "egress 1 repeats an earlier ruleNo", egress=[EVERYTHING, EVERYTHING | {"action": "deny"}])
    refused(it, "ingress 0 is for all protocols", ingress=[EVERYTHING | {"fromPort": 22, "toPort": 22}])
    refused(it, "ingress 0 needs a ruleNo", ingress=[{"action": "deny", "protocol": "6", "cidrBlock": "0.0.0.0/0"}])
    aws.client("ec2").create_subnet(VpcId=it.known["vpc"]["id"], CidrBlock="10.0.9.0/24")
    assert len(shown(make(it, subnetIds=[it.known["subnet"]["id"]]))["subnetIds"]) == 2
    it.world.assert_quiet(it.obj)


# ---- Flow logs ----


def test_a_flow_log_outlasts_a_refusal_within_a_successful_reply(aws, subject):
    it = subject("ec2/flow_log")
    it.spec |= {"logDestination": "arn:aws:s3:::later", "destinationOptions": {"fileFormat": "parquet"}}
    it.create()
    until(it, "Synced", "later does not exist")
    aws.client("s3").create_bucket(Bucket="later")
    assert shown(it.world.wait(it.obj, unsettled))["destinationOptions"]["fileFormat"] == "parquet"


@pytest.mark.parametrize(
    ("field", "id", "type"),
    [
        ("transitGatewayId", "tgw-0123456789abcdef0", "TransitGateway"),
        ("transitGatewayAttachmentId", "tgw-attach-0123456789abcdef0", "TransitGatewayAttachment"),
        ("regionalNatGatewayId", "nat-0123456789abcdef0", "RegionalNatGateway"),
    ],
)
def test_a_flow_log_names_the_sort_of_its_source(aws, subject, field, id, type):
    it = subject("ec2/flow_log")
    group, role = "arn:aws:logs:us-east-1:123456789012:log-group:flows", "arn:aws:iam::123456789012:role/flows"
    obj = make(it, vpcId=None, logDestinationType=None, logDestination=f"{group}:*", iamRoleArn=role, **{field: id})
    [call] = aws.writes()
    assert (call.params["ResourceType"], call.params["LogDestination"]) == (type, group)
    assert [name for name, value in shown(obj).items() if value == id] == [field]


def test_a_flow_log_says_that_a_removed_setting_is_still_in_force(aws, subject):
    it = subject("ec2/flow_log")
    make(it, maxAggregationInterval=60, destinationOptions={"fileFormat": "parquet"})
    it.patch({"maxAggregationInterval": None})
    until(it, "Synced", "maxAggregationInterval")
    it.patch({"maxAggregationInterval": 60, "destinationOptions": None})
    until(it, "Synced", "destinationOptions")
    assert actions(aws.writes()) == ["CreateFlowLogs"]


def test_a_flow_log_that_cannot_deliver_is_not_ready(aws, subject):
    it = subject("ec2/flow_log")
    aws.use("moto", "CreateFlowLogs", hooks=False)  # which finds no log group
    it.spec |= {"logDestinationType": "cloud-watch-logs", "iamRoleArn": "arn:aws:iam::123456789012:role/flows"}
    it.create()
    assert condition(until(it, "Ready", "Access error"), "Ready")["status"] == "False"


# ---- DHCP options ----


def options_of(aws, vpc: str) -> str:
    return aws.client("ec2").describe_vpcs(VpcIds=[vpc])["Vpcs"][0]["DhcpOptionsId"]


def test_options_are_taken_from_their_vpcs_before_the_delete(aws, subject):
    it, ec2 = subject("ec2/vpc_dhcp_options"), aws.client("ec2")
    refused(it, "set at least one option", domainName=None, domainNameServers=None)
    obj = make(it, ipv6AddressPreferredLeaseTime="1440")
    vpcs = [ec2.create_vpc(CidrBlock="10.0.0.0/16")["Vpc"]["VpcId"] for _ in range(2)]
    for vpc in vpcs:
        ec2.associate_dhcp_options(DhcpOptionsId=external_name(obj), VpcId=vpc)
    assert shown(obj)["ipv6AddressPreferredLeaseTime"] == "1440"
    assert actions(delete(it)) == ["AssociateDhcpOptions", "AssociateDhcpOptions", "DeleteDhcpOptions"]
    assert [options_of(aws, vpc) for vpc in vpcs] == ["default", "default"]


def test_an_association_takes_the_place_of_other_options_and_at_its_delete_spares_later_ones(aws, subject):
    it = subject("ec2/vpc_dhcp_options_association")
    vpc, ours, theirs = it.spec["vpcId"], it.spec["dhcpOptionsId"], it.known["options2"]["id"]
    aws.client("ec2").associate_dhcp_options(DhcpOptionsId=theirs, VpcId=vpc)
    assert (external_name(make(it)), options_of(aws, vpc)) == (f"{ours}-{vpc}", ours)
    change(it, dhcpOptionsId="default")
    assert (it.name(), options_of(aws, vpc)) == (f"default-{vpc}", "default")
    assert delete(it) == []
    make(it, dhcpOptionsId=ours)
    aws.client("ec2").associate_dhcp_options(DhcpOptionsId=theirs, VpcId=vpc)
    it.world.stepper.forget_reads()
    assert delete(it) == []


def test_the_default_options_are_told_from_those_that_look_like_them(aws, subject):
    it = subject("ec2/default_vpc_dhcp_options")
    alike = {"domainName": "ec2.internal", "domainNameServers": ["AmazonProvidedDNS"]}
    beside(it, "ec2/vpc_dhcp_options", "copy", **alike)
    usual = [
        {"Key": "domain-name", "Values": ["ec2.internal"]},
        {"Key": "domain-name-servers", "Values": ["AmazonProvidedDNS"]},
    ]
    aws.client("ec2").create_dhcp_options(DhcpConfigurations=[*usual, {"Key": "ntp-servers", "Values": ["10.0.0.1"]}])
    aws.forget_calls()
    refused(it, "AWS shows no default DHCP options", ownerId=OTHER_ACCOUNT)
    assert external_name(make(it)) == it.known["default"]["DhcpOptions"]["DhcpOptionsId"]
    assert delete(it) == []
    aws.client("ec2").create_dhcp_options(DhcpConfigurations=usual)
    it.world.stepper.forget_reads()
    refused(it, "several sets of DHCP options")


# ---- Ranges ----


def test_a_reservation_may_be_ipv6_and_a_reply_that_is_cut_short_proves_no_absence(aws, subject):
    it, ec2 = subject("ec2/subnet_cidr_reservation"), aws.client("ec2")
    start = it.known["vpc"]["ipv6CidrBlock"].partition("/")[0]
    ec2.associate_subnet_cidr_block(SubnetId=it.spec["subnetId"], Ipv6CidrBlock=f"{start}/64")
    assert shown(make(it, cidrBlock=f"{start}/124", description="Pods"))["description"] == "Pods"
    page = b"<GetSubnetCidrReservationsResponse><nextToken>more</nextToken></GetSubnetCidrReservationsResponse>"
    with aws.canned("GetSubnetCidrReservations", page, 200, times=None):
        it.world.stepper.forget_reads()
        until(it, "Synced", "repeats a page token")
    assert actions(aws.writes()) == ["CreateSubnetCidrReservation"]


def pool_of(it: Subject, cidr: str) -> str:
    ipam = shown(beside(it, "ec2/vpc_ipam", "ipam", operatingRegions=[{"regionName": "us-east-1"}]))
    place = {"ipamScopeId": ipam["privateDefaultScopeId"], "locale": "us-east-1"}
    pool = beside(it, "ec2/vpc_ipam_pool", "pool", addressFamily="ipv6" if ":" in cidr else "ipv4", **place)
    beside(it, "ec2/vpc_ipam_pool_cidr", "range", ipamPoolId=external_name(pool), cidr=cidr)
    return external_name(pool)


def test_a_lost_range_that_ipam_chose_is_told_from_an_earlier_one(aws, subject):
    it = subject("ec2/vpc_ipv4_cidr_block_association")
    asked = {"ipv4IpamPoolId": pool_of(it, "10.64.0.0/16"), "ipv4NetmaskLength": 24}
    vpc = shown(beside(it, "ec2/vpc", "drawn", **asked))
    block = make_with_lost_reply(it, "AssociateVpcCidrBlock", vpcId=vpc["id"], cidrBlock=None, **asked)
    assert (vpc["cidrBlock"], shown(block)["cidrBlock"]) == ("10.64.0.0/24", "10.64.1.0/24")
    assert len(aws.writes("AssociateVpcCidrBlock")) == 1


def test_of_several_new_ranges_none_is_taken_for_a_lost_one(aws, subject):
    it, ec2 = subject("ec2/vpc_ipv4_cidr_block_association"), aws.client("ec2")
    refused(it, "cidrBlock or ipv4IpamPoolId must be set", cidrBlock=None)
    refused(it, "AWS shows no VPC vpc-0123456789abcdef0", vpcId="vpc-0123456789abcdef0")
    del it.spec["cidrBlock"]
    it.spec |= {"ipv4IpamPoolId": "ipam-pool-0123456789abcdef0", "ipv4NetmaskLength": 24}
    with aws.drop_request("AssociateVpcCidrBlock") as dropped:
        it.create()
        it.world.wait(it.obj, lambda _: [] if dropped.hits else ["no create is sent"])
    for block in ("10.1.0.0/24", "10.2.0.0/24"):
        ec2.associate_vpc_cidr_block(VpcId=it.spec["vpcId"], CidrBlock=block)
    it.world.stepper.forget_reads()
    assert external_name(until(it, "Synced", "InvalidIpamPoolId.NotFound")) is None


def test_a_vpc_does_not_bring_back_the_range_of_an_association_that_has_gone(aws, subject):
    it = subject("ec2/vpc")
    vpc = external_name(make(it))
    block = beside(it, "ec2/vpc_ipv6_cidr_block_association", "block", vpcId=vpc, assignGeneratedIpv6CidrBlock=True)
    it.world.rest(it.obj)
    assert it.get()["spec"]["forProvider"]["assignGeneratedIpv6CidrBlock"] is True
    aws.client("ec2").disassociate_vpc_cidr_block(AssociationId=external_name(block))
    aws.forget_calls()
    it.world.rest(it.obj)
    assert aws.writes() == []


def test_a_vpc_that_has_lost_its_ipv6_range_spares_an_associations(aws, subject):
    it, ec2 = subject("ec2/vpc"), aws.client("ec2")
    pool = pool_of(it, "fd80::/48")
    vpc = shown(make(it, assignGeneratedIpv6CidrBlock=True))
    ec2.associate_vpc_cidr_block(VpcId=vpc["id"], Ipv6IpamPoolId=pool, Ipv6NetmaskLength=56)
    for _ in range(2):
        ec2.disassociate_vpc_cidr_block(AssociationId=shown(it.get())["ipv6AssociationId"])
        aws.forget_calls()
        it.world.rest(it.obj)
        it.world.wait(it.obj, unsettled)
        assert actions(aws.writes()) == ["AssociateVpcCidrBlock"]


def test_an_imported_vpc_knows_its_ipv6_range_though_an_associations_is_listed_first(aws, subject):
    it, ec2 = subject("ec2/vpc"), aws.client("ec2")
    pool = pool_of(it, "fd80::/48")
    vpc = ec2.create_vpc(CidrBlock="10.0.0.0/16", Ipv6IpamPoolId=pool, Ipv6NetmaskLength=56)["Vpc"]["VpcId"]
    own = ec2.associate_vpc_cidr_block(VpcId=vpc, AmazonProvidedIpv6CidrBlock=True)["Ipv6CidrBlockAssociation"]
    obj = make(it, vpc, assignGeneratedIpv6CidrBlock=True)
    assert (shown(obj)["ipv6AssociationId"], aws.writes("*CidrBlock")) == (own["AssociationId"], [])


def test_an_ipv6_range_has_one_source_and_takes_what_upstream_copied(aws, subject):
    it = subject("ec2/vpc_ipv6_cidr_block_association")
    refused(it, "ipv6Pool must be set", assignGeneratedIpv6CidrBlock=None)
    refused(it, "exclude each other", ipv6Pool="ipv6pool-ec2-0123456789abcdef0")
    make(it, ipv6Pool="Amazon", ipv6CidrBlock="2600:1f18::/56")
    assert [call.params for call in aws.writes()] == [{"VpcId": it.spec["vpcId"], "AmazonProvidedIpv6CidrBlock": True}]


@pytest.mark.parametrize("example", ["ec2/vpc", "ec2/default_vpc"])
def test_a_vpc_swaps_amazons_ipv6_range_for_a_pools_and_gives_that_back(aws, subject, example):
    it = subject(example)
    drawn = {"assignGeneratedIpv6CidrBlock": None, "ipv6IpamPoolId": pool_of(it, "fd80::/48"), "ipv6NetmaskLength": 56}
    make(it, assignGeneratedIpv6CidrBlock=True)
    if example == "ec2/vpc":
        change(it, **drawn)
    else:
        it.delete()
        make(it, **drawn)
    assert shown(it.get())["ipv6CidrBlock"] == "fd80::/56"
    change(it, ipv6NetmaskLength=None, ipv6CidrBlock="fd80:0:0:100::/56")
    assert shown(it.get())["ipv6CidrBlock"] == "fd80:0:0:100::/56"
    assert actions(change(it, ipv6IpamPoolId=None, ipv6CidrBlock=None)) == ["DisassociateVpcCidrBlock"]


def test_naming_the_pool_that_an_imported_vpcs_range_is_from_changes_nothing(aws, subject):
    it = subject("ec2/vpc")
    pool = pool_of(it, "fd80::/48")
    vpc = aws.client("ec2").create_vpc(CidrBlock="10.0.0.0/16", Ipv6IpamPoolId=pool, Ipv6NetmaskLength=56)
    make(it, vpc["Vpc"]["VpcId"])
    assert change(it, ipv6IpamPoolId=pool, ipv6NetmaskLength=56) == []


def test_import_lists_a_vpcs_second_ipv6_range(aws, subject):
    it = subject("ec2/vpc_ipv6_cidr_block_association")
    aws.client("ec2").associate_vpc_cidr_block(VpcId=it.spec["vpcId"], AmazonProvidedIpv6CidrBlock=True)
    fields = {"assignGeneratedIpv6CidrBlock": None, "ipv6IpamPoolId": pool_of(it, "fd80::/48"), "ipv6NetmaskLength": 56}
    obj = make_with_lost_reply(it, "AssociateVpcCidrBlock", **fields)
    assert shown(obj)["ipv6CidrBlock"] == "fd80::/56"
    assert list(it.world.listed(it.kind, "us-east-1")) == [external_name(obj)]


# ---- IPAM ----


def test_an_ipam_destroys_its_scopes_only_with_cascade(aws, subject):
    it = subject("ec2/vpc_ipam")
    refused(it, "operatingRegions must include us-east-1", operatingRegions=[{"regionName": "us-west-2"}])
    aws.client("ec2").create_ipam_scope(IpamId=external_name(make(it)))
    it.kube.delete(it.obj)
    until(it, "Synced", "DependencyViolation")
    it.patch({"cascade": True})
    it.world.wait(it.obj, lambda obj: ["it has not gone"] if obj else [])
    assert aws.client("ec2").describe_ipam_scopes()["IpamScopes"] == []


def test_a_default_scope_is_only_let_go(aws, subject):
    it = subject("ec2/vpc_ipam_scope")
    make(it, it.known["ipam"]["privateDefaultScopeId"])
    assert delete(it) == []


@pytest.mark.parametrize(("source", "sent"), [(None, False), ("amazon", None)])
def test_only_a_public_pool_of_ones_own_ipv6_addresses_says_whether_it_is_advertised(aws, subject, source, sent):
    it = subject("ec2/vpc_ipam_pool")
    public = {"ipamScopeId": it.known["ipam"]["publicDefaultScopeId"], "addressFamily": "ipv6", "locale": "None"}
    make(it, publicIpSource=source, publiclyAdvertisable=source and False, allocationMaxNetmaskLength=64, **public)
    assert aws.writes()[0].params.get("PubliclyAdvertisable") is sent
    assert [call.params["AllocationMaxNetmaskLength"] for call in change(it, allocationMaxNetmaskLength=None)] == [128]


def test_a_range_that_aws_chooses_gets_upstreams_name_after_a_failure_and_a_lost_reply(aws, subject):
    it = subject("ec2/vpc_ipam_pool_cidr")
    top, scope = it.spec["ipamPoolId"], it.known["scope"]["id"]
    inner = beside(it, "ec2/vpc_ipam_pool", "inner", ipamScopeId=scope, addressFamily="ipv4", sourceIpamPoolId=top)
    it.spec = {"region": "us-east-1", "ipamPoolId": external_name(inner), "netmaskLength": 16}
    it.create()
    until(it, "Synced", "The CIDR is not available.")
    aws.client("ec2").provision_ipam_pool_cidr(IpamPoolId=top, Cidr="10.64.0.0/12")
    for _ in range(2):
        aws.client("ec2").get_ipam_pool_cidrs(IpamPoolId=top)
    with aws.lose_reply("ProvisionIpamPoolCidr") as lost:
        obj = it.world.wait(it.obj, unsettled)
    ranges = aws.client("ec2").get_ipam_pool_cidrs(IpamPoolId=external_name(inner))["IpamPoolCidrs"]
    assert (lost.hits, [each["State"] for each in ranges]) == (1, ["failed-provision", "provisioned"])
    assert external_name(obj) == shown(obj)["id"] == f"10.64.0.0/16_{external_name(inner)}"


def test_a_vpcs_allocation_is_only_let_go(aws, subject):
    it, ec2 = subject("ec2/vpc_ipam_pool_cidr_allocation"), aws.client("ec2")
    pool = it.spec["ipamPoolId"]
    ec2.create_vpc(Ipv4IpamPoolId=pool, Ipv4NetmaskLength=24)
    [allocation] = ec2.get_ipam_pool_allocations(IpamPoolId=pool)["IpamPoolAllocations"]
    make(it, f"{allocation['IpamPoolAllocationId']}_{pool}")
    assert delete(it) == []


# ---- A region's defaults ----


def remove_defaults(aws) -> None:
    ec2 = aws.client("ec2")
    for subnet in ec2.describe_subnets()["Subnets"]:
        ec2.delete_subnet(SubnetId=subnet["SubnetId"])


@pytest.mark.parametrize(("example", "noun"), [("ec2/default_vpc", "Vpc"), ("ec2/default_subnet", "Subnet")])
def test_a_default_is_destroyed_only_by_force_and_is_made_if_missing(aws, subject, example, noun):
    it = subject(example)
    if noun == "Vpc":
        remove_defaults(aws)
    first = shown(make(it, forceDestroy=True))
    assert first[f"existingDefault{noun}"] is True
    assert actions(delete(it)) == [f"Delete{noun}"]
    remove_defaults(aws)  # moto gives a default subnet a free range only if all before it are in use
    it.world.stepper.forget_reads()
    second = shown(make(it, forceDestroy=None))
    assert (second[f"existingDefault{noun}"], second["id"] == first["id"]) == (False, False)
    assert delete(it) == []


def test_a_lost_default_subnet_is_found_and_an_unseen_one_is_not_destroyed(aws, subject):
    it = subject("ec2/default_subnet")
    remove_defaults(aws)
    make_with_lost_reply(it, "CreateDefaultSubnet")
    assert len(aws.writes("CreateDefaultSubnet")) == 1
    it.delete()
    remove_defaults(aws)
    it.world.stepper.forget_reads()
    with aws.lag("CreateDefaultSubnet") as lagging:
        it.create()
        it.world.wait(it.obj, lambda _: [] if lagging.misses else ["no create is sent"])
        assert delete(it) == []


def test_a_default_vpc_is_no_other_vpc(aws, subject):
    it = subject("ec2/default_vpc")
    it.create(aws.client("ec2").create_vpc(CidrBlock="10.0.0.0/16")["Vpc"]["VpcId"])
    until(it, "Synced", "does not exist")
    assert aws.writes() == []


# ---- Peering ----


def test_options_wait_for_the_answer_and_each_side_gets_its_own(aws, subject):
    it, far = subject("ec2/vpc_peering_connection_options"), aws.client("ec2", "us-west-2")
    other = far.create_vpc(CidrBlock="10.8.0.0/16")["Vpc"]["VpcId"]
    asked = aws.client("ec2").create_vpc_peering_connection(
        VpcId=it.known["vpc"]["id"], PeerVpcId=other, PeerRegion="us-west-2"
    )
    id = asked["VpcPeeringConnection"]["VpcPeeringConnectionId"]
    it.spec |= {"vpcPeeringConnectionId": id, "requester": it.spec["accepter"]}
    it.create()
    until(it, "Synced", "only once it is accepted")
    far.accept_vpc_peering_connection(VpcPeeringConnectionId=id)
    it.world.wait(it.obj, unsettled)
    assert [call.region for call in aws.writes()] == ["us-west-2", "us-east-1"]
    assert delete(it) == []


def test_vpcs_that_the_other_side_has_joined_are_left_alone(aws, subject):
    it, far = subject("ec2/vpc_peering_connection"), aws.client("ec2", "us-west-2")
    asked = far.create_vpc_peering_connection(
        VpcId=it.spec["peerVpcId"], PeerVpcId=it.spec["vpcId"], PeerRegion="us-east-1"
    )
    id = asked["VpcPeeringConnection"]["VpcPeeringConnectionId"]
    assert external_name(make(it)) != id, "a request that is only open holds nothing back"
    it.delete()
    aws.client("ec2").accept_vpc_peering_connection(VpcPeeringConnectionId=id)
    aws.forget_calls()
    it.world.stepper.forget_reads()
    refused(it, f"{id} already exists and is not this object's")
