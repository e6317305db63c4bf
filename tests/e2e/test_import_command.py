"""`trimtab import` prints manifests that can be applied with no write, after which the plan is empty."""

import pytest
import yaml

from e2e.examples import kinds_of
from e2e.importing import imported
from e2e.kinds._iam import document
from e2e.shorthand import dressed, make_group, make_vpc, managed, ready, vpc
from rig import load_manifests, wait_for
from rig.front import OTHER_ACCOUNT
from rig.front.call import leaves
from rig.front.control import REGION
from rig.managed import EXAMPLES, ec2_object, external_name


def names_of(manifests):
    return {external_name(obj): obj["metadata"]["name"] for obj in manifests}


def naming(kind, name, external, /, **for_provider):
    """An object that only names a resource. A namespaced one is in `default`."""
    obj = dressed(managed(kind, name, **for_provider), external=external, managementPolicies=["Observe"])
    if ".m." in kind:
        obj["metadata"]["namespace"] = "default"
    return obj


def orphan(kube, objects):
    """Makes the objects' resources, and leaves those without their objects."""
    for obj in objects:
        obj["spec"]["deletionPolicy"] = "Orphan"
    stored = kube.wait_ready(kube.apply(objects), timeout=90)
    kube.delete(objects)
    kube.wait_gone(objects)
    return stored


def test_a_region_is_imported_with_no_write(kube, aws, unstarted_trimtab, wait_quiet):
    files = ("load-balancer", "bastion-network", "prefix-list", "user-data", "multi-region-access-point")
    objects = load_manifests([EXAMPLES / f"{name}.yaml" for name in files])
    objects.append(managed("Policy.iam.aws.upbound.io", "reports", path="/team/", policy=document("s3:GetObject")))
    served = kinds_of(objects)
    chosen = [f"--kind={kind}" for kind in served.split(",") if "ListEntry" not in kind]
    trimtab = unstarted_trimtab.start(skip_default_tags=True, poll="2s", kinds=served)
    made = orphan(kube, objects)
    aws.forget_calls()

    manifests = imported(trimtab, *chosen)
    assert {obj["kind"] for obj in manifests} == {obj["kind"] for obj in objects} - {"ManagedPrefixListEntry"}
    assert {tuple(obj["spec"]["managementPolicies"]) for obj in manifests} == {("Observe",)}
    ids = {external_name(obj) for obj in made if obj["kind"] in ("VPC", "Subnet", "SecurityGroup", "LB")}
    values = [obj["spec"]["forProvider"].items() for obj in manifests]
    assert not ids & set(leaves([value for fields in values for name, value in fields if "Ref" not in name]))
    managing = imported(trimtab, "--manage", *chosen)

    for applied in (manifests, managing):
        kube.wait_ready(kube.apply(applied), timeout=90)
        wait_quiet()
        planned = trimtab.rehearse("plan", "--skip-default-tags", "--kinds", served)
        assert (planned.returncode, planned.stdout) == (0, f"No changes: {len(manifests)} unchanged.\n")
    assert aws.writes() == []
    assert imported(trimtab, *chosen) == []


def test_filters_choose_and_what_is_managed_is_referred_to(kube, aws, trimtab):
    ec2, (ours, other) = aws.client("ec2"), (make_vpc(aws) for _ in range(2))
    groups = [make_group(aws, name, ours) for name in ("web", "db")]
    make_group(aws, "elsewhere", other)
    ec2.create_tags(Resources=[ours], Tags=[{"Key": "Name", "Value": "Shop / Prod"}])
    ec2.create_tags(Resources=groups[:1], Tags=[{"Key": "team", "Value": "a=b"}])

    def names(*flags):
        return sorted((obj["kind"], obj["metadata"]["name"].split("-")[0]) for obj in imported(trimtab, *flags))

    assert names("--tag", "team=a=b") == [("SecurityGroup", "web"), ("SecurityGroupEgressRule", "sgr")]
    assert names("--vpc", ours, "--kind", "securitygroups") == [("SecurityGroup", n) for n in ("db", "default", "web")]
    [network] = kube.wait_ready(kube.apply(imported(trimtab, "--vpc", ours, "--kind", "VPC")))
    assert network["metadata"]["name"].startswith("shop-prod-")
    rest = imported(trimtab, "--vpc", ours, "--kind", "VPC", "--kind", "SecurityGroup")
    assert [obj["spec"]["forProvider"]["vpcIdRef"] for obj in rest] == [{"name": network["metadata"]["name"]}] * 3


def test_no_name_is_that_of_another_object_or_another_import(kube, aws, trimtab):
    def platform(region=REGION, **account):
        tags = [{"ResourceType": "vpc", "Tags": [{"Key": "Name", "Value": "platform"}]}]
        ec2 = aws.client("ec2", region, **account)
        return ec2.create_vpc(CidrBlock="10.0.0.0/16", TagSpecifications=tags)["Vpc"]["VpcId"]

    def names(*flags, **where):
        return names_of(imported(trimtab, "--kind", "VPC", "--tag", "Name", *flags, **where))

    ready(kube, vpc("platform", region="eu-west-1"))
    first = platform()
    alone = names()
    assert alone[first].startswith("platform-")

    platform(), platform("eu-west-1"), platform(account=OTHER_ACCOUNT)
    trimtab.configure("other", key=aws.add_key(OTHER_ACCOUNT))
    everywhere = names() | names(region="eu-west-1") | names("--provider-config", "other")
    assert len(set(everywhere.values()) - {"platform"}) == 4
    assert everywhere[first] == alone[first]

    ready(kube, vpc(alone[first], region="eu-west-1"))
    assert names()[first] not in everywhere.values()


@pytest.mark.kinds("Role.iam.aws.upbound.io")
def test_a_namesake_in_another_account_is_another_resource(kube, aws, trimtab):
    for account in ({}, {"account": OTHER_ACCOUNT}):
        aws.client("iam", **account).create_role(RoleName="admin", AssumeRolePolicyDocument="{}")
    trimtab.configure("other", key=aws.add_key(OTHER_ACCOUNT))
    [ours] = imported(trimtab, "--kind", "Role")
    assert imported(trimtab, "--kind", "Role", region="eu-west-1") == [ours]
    kube.wait_ready(kube.apply(ours))

    [theirs] = imported(trimtab, "--kind", "Role", "--provider-config", "other")
    assert theirs["metadata"]["name"] != ours["metadata"]["name"]
    assert imported(trimtab, "--kind", "Role") == []


SPELLERS = (
    "VPC.ec2,SecurityGroup.ec2,SecurityGroupRule.ec2.aws.upbound.io,Policy.iam,Key.kms.aws.m.upbound.io,"
    "Role.iam.aws.upbound.io,Queue.sqs.aws.upbound.io,Secret.secretsmanager.aws.upbound.io"
)


@pytest.mark.kinds(SPELLERS)
def test_what_any_object_names_is_left_out_however_it_is_spelt(kube, aws, trimtab):
    trimtab.stop()
    ec2, iam = aws.client("ec2"), aws.client("iam")
    network = make_vpc(aws)
    classic, shared = (make_group(aws, name, network) for name in ("classic", "shared"))

    def allow(group, port):
        rule = {"IpProtocol": "tcp", "FromPort": port, "ToPort": port, "IpRanges": [{"CidrIp": "10.0.0.0/8"}]}
        reply = ec2.authorize_security_group_ingress(GroupId=group, IpPermissions=[rule])
        return reply["SecurityGroupRules"][0]["SecurityGroupRuleId"]

    inline, single, free = allow(classic, 80), allow(shared, 80), allow(shared, 443)
    key = aws.client("kms").create_key()["KeyMetadata"]
    policy = iam.create_policy(PolicyName="reads", PolicyDocument=document("s3:GetObject"))["Policy"]["Arn"]
    iam.create_role(RoleName="Admin", AssumeRolePolicyDocument="{}")
    queue = aws.client("sqs").create_queue(QueueName="jobs")["QueueUrl"]
    secret = aws.client("secretsmanager").create_secret(Name="db")["ARN"]
    kinds = ("VPC", "SecurityGroup", "SecurityGroupIngressRule", "Key", "Policy", "Role", "Queue", "Secret")
    flags = [f"--kind={kind}" for kind in kinds]
    before = names_of(imported(trimtab, *flags))

    here = {"region": REGION}
    web = {"protocol": "6", "fromPort": 80, "toPort": 80, "cidrBlocks": ["10.0.0.0/8"]}
    kube.apply(
        [
            naming("VPC.ec2.aws.m.upbound.io", "a", network, **here),
            naming("SecurityGroup.ec2.aws.crossplane.io", "b", classic, groupName="classic", description="d", **here),
            ec2_object("SecurityGroupRule", "c", type="ingress", securityGroupId=shared, **web),
            naming("Key.kms.aws.m.upbound.io", "d", key["Arn"], **here),
            naming("Policy.iam.aws.crossplane.io", "e", policy, name="reads", document="{}"),
            naming("Role.iam.aws.upbound.io", "f", "admin"),
            naming("Queue.sqs.aws.upbound.io", "g", "https://queue.invalid/" + queue.split("/", 3)[3], **here),
            naming("Secret.secretsmanager.aws.upbound.io", "h", secret[:-7], **here),
        ]
    )
    after = imported(trimtab, *flags)
    named = {network, classic, inline, single, key["KeyId"], "reads", "Admin", queue, secret}
    assert set(before) - set(names_of(after)) == named
    assert {shared, free} <= set(names_of(after))
    [group] = [obj for obj in after if external_name(obj) == shared]
    assert group["spec"]["forProvider"]["vpcId"] == network, "no reference leads into a namespace"


@pytest.mark.kinds("ManagedPrefixListEntry.ec2.aws.upbound.io,Route.ec2.aws.upbound.io")
def test_each_part_is_printed_once_unless_an_object_has_it(kube, aws, trimtab):
    trimtab.stop()
    ec2 = aws.client("ec2")
    network, gateway = make_vpc(aws), ec2.create_internet_gateway()["InternetGateway"]["InternetGatewayId"]
    ec2.attach_internet_gateway(VpcId=network, InternetGatewayId=gateway)
    [main] = ec2.describe_route_tables(Filters=[{"Name": "vpc-id", "Values": [network]}])["RouteTables"]
    table = main["RouteTableId"]
    ec2.create_route(RouteTableId=table, DestinationCidrBlock="0.0.0.0/0", GatewayId=gateway)
    ranges = ec2.create_managed_prefix_list(
        PrefixListName="offices", MaxEntries=2, AddressFamily="IPv4", Entries=[{"Cidr": "192.0.2.0/24"}]
    )["PrefixList"]["PrefixListId"]
    aws.client("sqs").create_queue(QueueName="jobs", Attributes={"Policy": document("sqs:SendMessage")})

    def specs():
        found = imported(trimtab, "--kind=DefaultRouteTable", "--kind=ManagedPrefixList", "--kind=sqs")
        return {key: obj["spec"]["forProvider"] for obj in found for key in (obj["kind"], external_name(obj))}

    alone = specs()
    assert alone[table].get("route") == [{"cidrBlock": "0.0.0.0/0", "gatewayId": gateway}]
    assert alone[ranges].get("entry") == [{"cidr": "192.0.2.0/24"}]
    assert ("policy" in alone["Queue"], "policy" in alone["QueuePolicy"]) == (False, True)

    route = ec2_object("Route", "out", routeTableId=table, destinationCidrBlock="0.0.0.0/0", gatewayId=gateway)
    entry = ec2_object("ManagedPrefixListEntry", "office", prefixListId=ranges, cidr="192.0.2.0/24")
    kube.apply([route | {"apiVersion": "ec2.aws.upbound.io/v1beta2"}, entry])
    shared = specs()
    assert ("route" in shared[table], "entry" in shared[ranges]) == (False, False)


def test_what_another_provider_manages_is_left_out(kube, aws, trimtab):
    name, plural, group = "Address", "addresses", "ec2.aws.crossplane.io"
    kind = f"{name}.{group}"
    schema = {"openAPIV3Schema": {"type": "object", "x-kubernetes-preserve-unknown-fields": True}}
    crd = {
        "apiVersion": "apiextensions.k8s.io/v1",
        "kind": "CustomResourceDefinition",
        "metadata": {"name": f"{plural}.{group}"},
        "spec": {
            "group": group,
            "scope": "Cluster",
            "names": {"kind": name, "plural": plural},
            "versions": [{"name": "v1alpha1", "served": True, "storage": True, "schema": schema}],
        },
    }
    theirs, free = (aws.client("ec2").allocate_address(Domain="vpc")["AllocationId"] for _ in range(2))
    kube.apply(crd)
    wait_for(lambda: not kube.unserved([crd]))
    kube.apply(dressed(managed(kind, "a"), external=theirs) | {"apiVersion": f"{group}/v1alpha1"})

    flags = ("import", "--region", REGION, "--kind", "EIP", "--kubeconfig")
    try:
        refused = trimtab.command(*flags, trimtab.flags["kubeconfig"])
        allowed = trimtab.command(*flags, trimtab.cluster.kubeconfig("admin"))
    finally:
        kube.delete(crd)
        kube.wait_gone(crd)
    assert (refused.returncode, refused.stdout) == (1, "")
    assert f"cannot list {kind}" in refused.stderr
    assert list(names_of(yaml.safe_load_all(allowed.stdout))) == [free], allowed.stderr


def test_what_cannot_be_listed_is_named_and_the_rest_is_printed(aws, trimtab):
    aws.fail("DescribeSubnets", "UnauthorizedOperation", 403, times=None)
    done = trimtab.rehearse("import", "--region", REGION, "--kind", "VPC", "--kind", "Subnet")
    assert (done.returncode, done.stdout.count("kind: VPC")) == (1, 1)
    assert "cannot list Subnet.ec2.aws.upbound.io: DescribeSubnets: UnauthorizedOperation" in done.stderr
    for flags, words in [
        (["--region", REGION, "--provider-config", "absent"], 'ProviderConfig "absent": it does not exist'),
        (["--region", REGION, "--kind", "Nope"], 'no kind or service "Nope"'),
        ([], "--region is required"),
    ]:
        done = trimtab.rehearse("import", *flags)
        assert done.returncode != 0
        assert words in done.stderr


@pytest.mark.parametrize(
    ("kind", "action", "token", "first_page"),
    [
        ("Bucket.s3", "ListBuckets", "ContinuationToken", "<Buckets/>"),
        ("MultiRegionAccessPoint", "ListMultiRegionAccessPoints", "NextToken", "<AccessPoints/>"),
    ],
)
def test_s3_is_listed_past_its_first_page(aws, trimtab, kind, action, token, first_page):
    aws.canned(action, f"<Result>{first_page}<{token}>more</{token}></Result>".encode(), 200)
    imported(trimtab, "--kind", kind)
    assert [call.params.get(token) for call in aws.calls(action)] == [None, "more"]
