"""`trimtab import` prints manifests that can be applied with no write, after which the plan is empty."""

import yaml

from e2e.examples import kinds_of
from e2e.kinds._iam import document
from e2e.shorthand import make_group, make_vpc, managed
from rig import load_manifests
from rig.front.call import leaves
from rig.front.control import REGION
from rig.managed import EXAMPLES, external_name


def imported(trimtab, *flags):
    done = trimtab.rehearse("import", "--region", REGION, *flags)
    assert done.returncode == 0, done.stderr
    return list(yaml.safe_load_all(done.stdout))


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
        return sorted((obj["kind"], obj["metadata"]["name"][:4]) for obj in imported(trimtab, *flags))

    assert names("--tag", "team=a=b") == [("SecurityGroup", "web"), ("SecurityGroupEgressRule", "sgr-")]
    assert names("--vpc", ours, "--kind", "securitygroups") == [("SecurityGroup", n) for n in ("db", "defa", "web")]
    kube.wait_ready(kube.apply(imported(trimtab, "--vpc", ours, "--kind", "VPC")))
    rest = imported(trimtab, "--vpc", ours, "--kind", "VPC", "--kind", "SecurityGroup")
    assert [obj["spec"]["forProvider"]["vpcIdRef"] for obj in rest] == [{"name": "shop-prod"}] * 3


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
