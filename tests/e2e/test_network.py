"""examples/network.yaml, from manifests to AWS and back to nothing, in fair weather and foul."""

import signal
from datetime import datetime

import pytest

from rig import load_manifests, quiet, wait_for
from rig.inventory import inventory, tags_of
from rig.managed import EXAMPLES, FINALIZER, annotations, ec2_object, edit, external_name
from rig.product import STAGES
from rig.provider_config import credentials_secret, provider_config

NETWORK = load_manifests(EXAMPLES / "network.yaml")
UNTAGGED = ("Route", "RouteTableAssociation")
CREATES = ("Create[!T]*", "AssociateRouteTable", "Authorize*")

# What boto3 should find, with ids written as the names of their objects.
EXPECTED = {
    "VPC/shop": ("10.0.0.0/16",),
    "InternetGateway/shop": ("VPC/shop",),
    "RouteTable/public": ("VPC/shop",),
    "Route/internet": ("RouteTable/public", "0.0.0.0/0", "InternetGateway/shop", "active"),
    "Subnet/public-a": ("VPC/shop", "10.0.1.0/24", "us-east-1a", True),
    "Subnet/public-b": ("VPC/shop", "10.0.2.0/24", "us-east-1b", True),
    "Subnet/private-a": ("VPC/shop", "10.0.11.0/24", "us-east-1a", False),
    "Subnet/private-b": ("VPC/shop", "10.0.12.0/24", "us-east-1b", False),
    "RouteTableAssociation/public-a": ("RouteTable/public", "Subnet/public-a"),
    "RouteTableAssociation/public-b": ("RouteTable/public", "Subnet/public-b"),
    "SecurityGroup/web": ("VPC/shop", "shop-web", "Web servers"),
    "SecurityGroup/database": ("VPC/shop", "shop-database", "Database servers"),
    "SecurityGroupIngressRule/web-https": ("SecurityGroup/web", "tcp", 443, 443, "0.0.0.0/0"),
    "SecurityGroupIngressRule/web-http": ("SecurityGroup/web", "tcp", 80, 80, "0.0.0.0/0"),
    "SecurityGroupIngressRule/web-ssh": ("SecurityGroup/web", "tcp", 22, 22, "203.0.113.0/24"),
    "SecurityGroupIngressRule/web-ping": ("SecurityGroup/web", "icmp", 8, -1, "10.0.0.0/16"),
    "SecurityGroupIngressRule/database-from-web": ("SecurityGroup/database", "tcp", 5432, 5432, "SecurityGroup/web"),
    "SecurityGroupEgressRule/web-to-database": ("SecurityGroup/web", "tcp", 5432, 5432, "SecurityGroup/database"),
    "SecurityGroupEgressRule/web-to-internet": ("SecurityGroup/web", "tcp", 443, 443, "0.0.0.0/0"),
    "SecurityGroupEgressRule/database-to-private": ("SecurityGroup/database", "-1", -1, -1, "10.0.8.0/21"),
}


def essentials(kind, item):
    if kind == "InternetGateway":
        return [attachment["VpcId"] for attachment in item["Attachments"]]
    if kind.endswith("Rule"):
        peer = item.get("CidrIpv4") or item["ReferencedGroupInfo"]["GroupId"]
        return [item["GroupId"], item["IpProtocol"], item["FromPort"], item["ToPort"], peer]
    members = {
        "VPC": "CidrBlock",
        "RouteTable": "VpcId",
        "Route": "RouteTableId DestinationCidrBlock GatewayId State",
        "Subnet": "VpcId CidrBlock AvailabilityZone MapPublicIpOnLaunch",
        "RouteTableAssociation": "RouteTableId SubnetId",
        "SecurityGroup": "VpcId GroupName Description",
    }
    return [item[member] for member in members[kind].split()]


def label(obj):
    return f"{obj['kind']}/{obj['metadata']['name']}"


class Network:
    def __init__(self, kube, aws):
        self.kube, self.aws, self.ec2 = kube, aws, aws.client("ec2")

    def __getitem__(self, name):
        return self.kube.get(*name.split("/"))

    def id(self, name):
        return external_name(self[name])

    def in_aws(self):
        """In the form of EXPECTED. A resource that no object names appears under its id."""
        names = {external_name(obj): label(obj) for obj in map(self.kube.get, NETWORK)}
        return {
            names.get(id, id): tuple(names.get(value, value) for value in essentials(kind, item))
            for kind, items in inventory(self.aws).items()
            for id, item in items.items()
        }

    def wait_built(self):
        """Waits for Ready, and checks that each resource was created once and is as the example says."""
        objects = self.kube.wait_ready(NETWORK)
        assert self.in_aws() == EXPECTED
        created = [call for action in CREATES for call in self.aws.writes(action, executed=True)]
        assert len(created) == len(NETWORK), created
        return objects

    def wait_repaired(self, expected=EXPECTED):
        wait_for(lambda: self.in_aws() == expected, what=lambda: f"{expected.items() ^ self.in_aws().items()} to agree")
        self.kube.wait_ready(NETWORK)

    def delete(self):
        self.kube.delete(NETWORK)
        self.kube.wait_gone(NETWORK)
        assert inventory(self.aws) == {}


@pytest.fixture
def network(kube, aws):
    return Network(kube, aws)


@pytest.fixture
def built(network, kube, aws, trimtab, wait_quiet):
    """The network, converged, with the calls that made it forgotten."""
    kube.apply(NETWORK)
    network.wait_built()
    wait_quiet()
    aws.forget_calls()
    return network


def actions(calls):
    return sorted(call.action for call in calls)


def wait_event(kube, obj, reason):
    return wait_for(lambda: [e for e in kube.events(obj) if e["reason"] == reason], what=f"{reason} on {label(obj)}")


def test_applied_in_reverse_it_becomes_exactly_the_example(network, kube, aws, unstarted_trimtab):
    unstarted_trimtab.start(configure=False)
    [config] = load_manifests(EXAMPLES / "providerconfig.yaml")
    config["spec"]["endpoint"] = provider_config(aws.url)["spec"]["endpoint"]
    kube.apply([credentials_secret(aws.key), config, NETWORK[::-1]])
    objects = network.wait_built()

    assert [call for call in aws.calls() if call.error] == []
    assert actions(aws.writes("Revoke*")) == ["RevokeSecurityGroupEgress"] * 2
    found = inventory(aws)
    for obj in objects:
        kind, metadata, marks = obj["kind"], obj["metadata"], annotations(obj)
        assert metadata["finalizers"] == [FINALIZER]
        assert metadata["uid"] in marks["trimtab/binding"]
        assert obj["status"]["atProvider"]["id"] == external_name(obj)
        assert obj["status"]["atProvider"]["region"] == "us-east-1"
        assert kube.condition(obj, "Ready")["reason"] == "Available"
        assert kube.condition(obj, "Synced")["reason"] == "ReconcileSuccess"
        pending, succeeded = (marks[f"crossplane.io/external-create-{mark}"] for mark in ("pending", "succeeded"))
        assert datetime.fromisoformat(pending) <= datetime.fromisoformat(succeeded)
        assert "crossplane.io/external-create-failed" not in marks
        [event] = wait_event(kube, obj, "CreatedExternalResource")
        assert (event["type"], event["involvedObject"]["uid"]) == ("Normal", metadata["uid"])
        if kind not in UNTAGGED:
            tags = {
                "crossplane-kind": f"{kind.lower()}.ec2.aws.upbound.io",
                "crossplane-name": metadata["name"],
                "crossplane-providerconfig": "default",
            } | ({"Name": "shop"} if kind == "VPC" else {})
            assert obj["spec"]["forProvider"]["tags"] == tags
            assert tags_of(found[kind][external_name(obj)]) == tags | {"trimtab-uid": metadata["uid"]}

    vpc, subnet = network["VPC/shop"]["status"]["atProvider"], network["Subnet/public-a"]
    [main] = network.ec2.describe_route_tables(
        Filters=[{"Name": "vpc-id", "Values": [vpc["id"]]}, {"Name": "association.main", "Values": ["true"]}]
    )["RouteTables"]
    assert vpc["arn"] == f"arn:aws:ec2:us-east-1:{aws.key.account}:vpc/{vpc['id']}"
    assert (vpc["enableDnsHostnames"], vpc["mainRouteTableId"]) == (True, main["RouteTableId"])
    assert subnet["spec"]["forProvider"]["vpcId"] == subnet["status"]["atProvider"]["vpcId"] == vpc["id"]
    assert subnet["spec"]["forProvider"]["vpcIdRef"]["name"] == "shop"


def test_converged_is_silent_even_across_a_restart(built, cluster, aws, trimtab, assert_quiet):
    assert_quiet(polls=4)
    cluster.audit.forget()
    trimtab.restart(install_crds=True, take_crds=True)
    assert_quiet()
    assert aws.writes() == []
    assert {write.resource for write in cluster.audit.writes()} == {"customresourcedefinitions"}


def test_an_edit_is_carried_out_without_waiting_for_a_poll(network, kube, aws, unstarted_trimtab):
    unstarted_trimtab.start(poll="1h")
    kube.apply(NETWORK)
    network.wait_built()
    aws.forget_calls()

    rule = kube.patch(network["SecurityGroupIngressRule/web-ssh"], edit(cidrIpv4="198.51.100.0/24"))
    network.wait_repaired(EXPECTED | {label(rule): ("SecurityGroup/web", "tcp", 22, 22, "198.51.100.0/24")})
    assert actions(aws.writes()) == ["ModifySecurityGroupRules"]
    assert network[label(rule)]["status"]["atProvider"]["cidrIpv4"] == "198.51.100.0/24"
    wait_event(kube, rule, "UpdatedExternalResource")


def test_outside_changes_are_put_right(built, aws, wait_quiet, assert_quiet):
    built.ec2.modify_subnet_attribute(SubnetId=built.id("Subnet/public-a"), MapPublicIpOnLaunch={"Value": False})
    built.ec2.delete_route(RouteTableId=built.id("RouteTable/public"), DestinationCidrBlock="0.0.0.0/0")
    built.ec2.revoke_security_group_ingress(
        GroupId=built.id("SecurityGroup/web"), SecurityGroupRuleIds=[built.id("SecurityGroupIngressRule/web-https")]
    )
    built.wait_repaired()
    wait_quiet(polls=2)
    assert_quiet(polls=2)
    assert actions(aws.writes()) == ["AuthorizeSecurityGroupIngress", "CreateRoute", "ModifySubnetAttribute"]


def test_deleting_everything_at_once_leaves_nothing(built, kube, aws):
    vpc = built["VPC/shop"]
    built.delete()
    assert [call for action in CREATES for call in aws.calls(action)] == []
    wait_event(kube, vpc, "DeletedExternalResource")


def test_each_stage_killed_while_idle_recovers(built, kube, aws, trimtab):
    vpc = built.id("VPC/shop")
    for stage in STAGES:
        dead = trimtab.kill(stage)
        kube.patch(built["VPC/shop"], edit(tags={"killed": stage}))
        wait_for(
            lambda stage=stage: tags_of(inventory(aws)["VPC"][vpc]).get("killed") == stage,
            what=f"an edit to land after the death of the {stage}",
        )
        kube.wait_ready(NETWORK)
        wait_for(lambda stage=stage, dead=dead: len(set(trimtab.pids(stage)) - set(dead)) == len(dead))
    assert built.in_aws() == EXPECTED
    assert set(actions(aws.writes())) == {"CreateTags"}


@pytest.mark.parametrize("stage", [*STAGES, "everything"])
def test_a_stage_killed_amid_creates_recovers(stage, network, kube, aws, trimtab):
    delivered = [aws.hold(action, executed=True) for action in ("CreateSubnet", "CreateSecurityGroup")]
    undelivered = [aws.hold(action) for action in ("CreateSubnet", "CreateRouteTable")]
    kube.apply(NETWORK)
    for hold in delivered + undelivered:
        hold.wait()

    if stage == "everything":
        trimtab.stop(signal.SIGKILL)
        trimtab.start()
    else:
        trimtab.kill(stage)
    for hold in delivered:
        hold.release()
    for hold in undelivered:
        hold.drop()
    network.wait_built()
    network.delete()


def test_a_sweep_costs_no_more_calls_with_more_subnets_and_rules(built, kube, trimtab, wait_quiet):
    vpc, group = built.id("VPC/shop"), built.id("SecurityGroup/web")

    def sweep_within(limit, sweeps):
        """A busy machine can split a batch, which only ever adds calls."""
        return wait_for(lambda: (calls := quiet.calls_per_sweep(trimtab, vpc, sweeps)) <= limit and calls, 180)

    before = sweep_within(len(NETWORK) - 1, sweeps=3)

    rule = {"securityGroupId": group, "ipProtocol": "tcp", "cidrIpv4": "192.0.2.0/24"}
    more = [ec2_object("Subnet", f"more-{n}", vpcId=vpc, cidrBlock=f"10.0.{n}.0/24") for n in range(100, 115)]
    more += [ec2_object("SecurityGroupIngressRule", f"more-{n}", fromPort=n, toPort=n, **rule) for n in range(100, 115)]
    kube.wait_ready(kube.apply(more))
    wait_quiet(polls=2)
    # On a busy machine a sweep of this many objects outlasts the usual interval, and runs into the next.
    trimtab.restart(poll="3s")
    # The order of calls within a sweep varies, which moves the ends of the measured window a little.
    assert sweep_within(before + 3, sweeps=1)


@pytest.mark.parametrize("empty_pages", [False, True], ids=["small pages", "empty pages"])
def test_paged_replies_are_read_to_the_end(empty_pages, network, kube, aws, trimtab, wait_quiet, assert_quiet):
    aws.page_size, aws.empty_pages = 2, empty_pages
    kube.apply(NETWORK)
    network.wait_built()
    wait_quiet(polls=2)
    assert_quiet()
    assert {"DescribeSubnets", "DescribeSecurityGroupRules"} <= {
        c.action for c in aws.calls() if "NextToken" in c.params
    }
    network.wait_built()


def test_the_intent_is_on_the_object_before_the_create_reaches_aws(kube, aws, trimtab):
    vpc, on_arrival = NETWORK[0], []

    def look(_):
        on_arrival.append(kube.get(vpc))
        return True

    with aws.hold("CreateVpc", when=look) as hold:
        kube.apply(vpc)
        hold.wait()
        [stored] = on_arrival
        assert stored["metadata"]["finalizers"] == [FINALIZER]
        assert stored["metadata"]["uid"] in annotations(stored)["trimtab/binding"]
        assert "crossplane.io/external-create-pending" in annotations(stored)
        assert "crossplane.io/external-create-succeeded" not in annotations(stored)
        assert inventory(aws) == {}
    assert [external_name(kube.wait_ready(vpc))] == list(inventory(aws)["VPC"])


def first_of_each_action():
    """A fault's `when`."""
    seen = set()

    def first(call):
        new = call.action not in seen
        seen.add(call.action)
        return new

    return first


@pytest.mark.parametrize(
    "inject",
    [
        pytest.param(lambda aws, **when: aws.throttle("*", **when), id="throttling"),
        pytest.param(lambda aws, **when: aws.fail("*", **when), id="500 before the work"),
        pytest.param(lambda aws, **when: aws.fail("*", "Unavailable", 503, executed=True, **when), id="503 after it"),
    ],
)
def test_a_failure_of_every_action_is_ridden_out(inject, network, kube, aws, trimtab):
    fault = inject(aws, times=None, when=first_of_each_action())
    kube.apply(NETWORK)
    network.wait_built()
    network.delete()
    assert {"CreateVpc", "CreateRoute", "DescribeSubnets", "DeleteVpc"} <= set(actions(fault.calls))


def test_reads_that_lag_a_create_cause_no_duplicate(network, kube, aws, unstarted_trimtab):
    unstarted_trimtab.start(settle="1m")
    lag = aws.lag(reads=2)
    kube.apply(NETWORK)
    network.wait_built()
    assert lag.misses >= len(NETWORK)


@pytest.mark.parametrize("minutes", [20, -20])
def test_a_skewed_clock_is_corrected(minutes, network, kube, aws, trimtab):
    aws.skew = minutes * 60
    kube.apply(NETWORK)
    network.wait_built()
    refused = [call for call in aws.calls() if call.error]
    assert 0 < len(refused) < len(NETWORK), refused
