"""Self-heal and prune, as Argo CD and Flux do them."""

import pytest

from e2e.shorthand import actions, binding, complaint, dressed, make_vpc, managed, ready, vpc, within
from rig import wait_for
from rig.gitops import Argo, Flux
from rig.inventory import inventory
from rig.managed import FINALIZER, ec2_object, external_name

USAGE = "ProviderConfigUsage.aws.upbound.io"
each_tool = pytest.mark.parametrize("tool", [Argo, Flux], indirect=True)


@pytest.fixture
def tool(request, cluster):
    return request.param(cluster)


@pytest.fixture
def settle(tool, kube, wait_quiet):
    """Syncs without pause until all is Ready, and then until a poll has passed in which neither side wrote."""

    def run(git):
        wait_for(
            lambda: not tool.sync(git) and all(kube.is_ready(kube.get(o)) for o in git), 60, lambda: kube.report(git)
        )
        wait_for(lambda: wait_quiet() or not tool.sync(git), what=lambda: f"an end of {tool.heals}")

    return run


def application(existing):
    net, by_label = {"name": "net"}, {"matchLabels": {"app": "shop"}}
    route = {"cidrBlock": "0.0.0.0/0", "gatewayIdSelector": by_label}
    # In v1beta1, single blocks are lists, and an empty one has no form in the stored version.
    template = {
        "name": "web",
        "iamInstanceProfile": [{"nameRef": {"name": "web"}}],
        "networkInterfaces": [{"subnetIdRef": {"name": "a"}}],
        "monitoring": [],
    }
    return {
        "vpc": dressed(vpc(tags={}), writeConnectionSecretToRef={"name": "net", "namespace": "default"}),
        "subnet": ec2_object("Subnet", "a", cidrBlock="10.0.1.0/24", vpcIdRef=net, tags={"crossplane-name": "old"}),
        "gateway": dressed(ec2_object("InternetGateway", "out", vpcIdRef=net), labels={"app": "shop"}),
        "table": ec2_object("DefaultRouteTable", "main", defaultRouteTableIdRef=net, route=[route]),
        "misnamed": dressed(ec2_object("SecurityGroup", "web", vpcIdRef=net), external="web"),
        "imported": within("default", dressed(vpc("old", cidrBlock="10.9.0.0/16"), external=existing)),
        "profile": managed("InstanceProfile.iam.aws.upbound.io", "web"),
        "template": ec2_object("LaunchTemplate", "web", **template),
    }


@each_tool
@pytest.mark.kinds("VPC,Subnet,InternetGateway,DefaultRouteTable,SecurityGroup,LaunchTemplate.ec2,InstanceProfile.iam")
def test_self_heal_comes_to_rest_and_an_edit_and_a_prune_take_effect(tool, settle, cluster, kube, aws, trimtab):
    git = application(make_vpc(aws, "10.9.0.0/16"))
    settle([*git.values()])
    assert tool.heals.pop("SecurityGroup/web") <= 2, "its name is written, and put back once"
    assert tool.heals.pop("LaunchTemplate/web", 0) <= 2, "its single block is a list only in the old version"
    assert set(tool.heals.values()) == {1}, tool.heals
    creates = [action for action in actions(aws) if action.startswith("Create") and action != "CreateTags"]
    assert len(creates) == len(set(creates))

    made = [*wait_for(lambda: kube.list(USAGE)), kube.get("Secret", "net", "default")]
    marks = {key for obj in made for part in ("labels", "annotations") for key in obj["metadata"].get(part, {})}
    assert not marks & set(tool.MARKS), "the tool would take these for its own, and prune them"

    for name in ("iamInstanceProfile", "networkInterfaces"):
        git["template"] = git["template"] | {"spec": {"forProvider": dict(git["template"]["spec"]["forProvider"])}}
        del git["template"]["spec"]["forProvider"][name]
    settle([*git.values()])
    ec2 = aws.client("ec2")
    [latest] = ec2.describe_launch_template_versions(LaunchTemplateName="web", Versions=["$Latest"])[
        "LaunchTemplateVersions"
    ]
    assert not {"IamInstanceProfile", "NetworkInterfaces"} & set(latest["LaunchTemplateData"])

    cluster.start_garbage_collector()
    tool.sync([])
    kube.wait_gone([*git.values()])
    assert inventory(aws) == {}


@pytest.mark.parametrize("tool", [Flux], indirect=True)
def test_flux_may_clean_away_all_that_trimtab_wrote(tool, settle, kube, aws, trimtab):
    """An object without managedFields, as after a restore, gives every field to the manager that Flux replaces."""
    git = [vpc()]
    before = ready(kube, git[0])
    kube.patch(before, {"metadata": {"managedFields": [{}]}})
    tool.sync(git)
    git = [dressed(vpc(), labels={"next": "commit"})]
    tool.sync(git)
    settle(git)
    after = kube.get(before)
    assert binding(after)["id"] == external_name(after) == external_name(before)
    assert FINALIZER in after["metadata"]["finalizers"]
    assert (actions(aws), tool.heals) == (["CreateVpc"], {})


@pytest.mark.parametrize("tool", [Argo], indirect=True)
def test_a_prune_in_the_foreground_is_not_held_up_by_a_usage_that_comes_back(tool, kube, trimtab):
    tool.sync([vpc()])
    kube.wait_ready(vpc())
    [usage] = wait_for(lambda: kube.list(USAGE))
    tool.sync([])
    kube.wait_condition(vpc(), "Ready", "False", message="foregroundDeletion")
    kube.delete(usage)  # as the garbage collector does, before it lets the owner go
    later = ready(kube, vpc("later"))
    wait_for(lambda: kube.get(USAGE, later["metadata"]["uid"]))
    assert not kube.get(usage)
    kube.patch(vpc(), {"metadata": {"finalizers": [FINALIZER]}})
    kube.wait_gone(vpc())


def test_a_secret_store_is_not_dropped_in_silence(kube, trimtab):
    stored = kube.apply(dressed(vpc(), publishConnectionDetailsTo={"name": "net"}))
    complaint(kube, stored, "publishConnectionDetailsTo is not supported")
