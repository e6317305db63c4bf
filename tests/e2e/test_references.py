"""Which value a reference or selector gives, and when it gives another."""

import pytest

from e2e.shorthand import actions, complaint, dressed, ingress_of, make_group, observed_id, ready, rule, vpc
from rig import wait_for
from rig.managed import ec2_object, edit, external_name

UPSTREAM_RESOLVER = "managed.crossplane.io/api-simple-reference-resolver"


@pytest.fixture
def groups(kube, trimtab):
    """The ids of the groups "a" and "b", which share a label."""
    objects = [dressed(ec2_object("SecurityGroup", name), labels={"tier": "web", "name": name}) for name in "ab"]
    kube.apply(objects)
    return [external_name(obj) for obj in kube.wait_ready(objects)]


def holders(aws, groups):
    return [len(ingress_of(aws, group)) for group in groups]


def owned_by(obj, uid):
    owner = {"apiVersion": "example.org/v1", "kind": "Stack", "name": "stack", "uid": uid, "controller": True}
    obj["metadata"]["ownerReferences"] = [owner]
    return obj


def test_a_selector_takes_the_first_by_name_and_writes_its_choice_back(groups, kube):
    spec = ready(kube, rule(securityGroupIdSelector={"matchLabels": {"tier": "web"}}))["spec"]["forProvider"]
    assert (spec["securityGroupId"], spec["securityGroupIdRef"]["name"]) == (groups[0], "a")


def test_a_typed_value_beats_a_reference_unless_that_says_always(groups, kube, aws):
    made = ready(kube, rule(securityGroupId=groups[0], securityGroupIdRef={"name": "b"}))
    assert holders(aws, groups) == [1, 0]
    kube.patch(made, edit(securityGroupIdRef={"policy": {"resolve": "Always"}}))
    wait_for(lambda: holders(aws, groups) == [0, 1])


def test_an_edited_reference_is_followed_unless_it_is_pinned(groups, kube, aws, wait_quiet):
    free = ready(kube, rule("free", securityGroupIdRef={"name": "a"}))
    pin = {"name": "a", "policy": {"resolve": "IfNotPresent"}}
    pinned = ready(kube, rule("pinned", fromPort=22, toPort=22, securityGroupIdRef=pin))
    for obj in (pinned, free):
        kube.patch(obj, edit(securityGroupIdRef={"name": "b"}))
    wait_for(lambda: holders(aws, groups) == [1, 1])
    wait_quiet()
    assert [item["FromPort"] for item in ingress_of(aws, groups[0])] == [22]


def test_a_value_that_upstream_resolved_follows_too(groups, kube, aws):
    paused = dressed(rule(securityGroupIdRef={"name": "b"}), notes={"crossplane.io/paused": "true"})
    kube.apply(paused)
    kube.patch(paused, edit(securityGroupId=groups[0]), manager=UPSTREAM_RESOLVER)
    ready(kube, dressed(paused))
    assert holders(aws, groups) == [0, 1]


def test_a_write_back_that_is_reverted_is_not_repeated(groups, kube, aws, wait_quiet, assert_quiet):
    made = ready(kube, rule(securityGroupIdRef={"name": "a"}))
    aws.forget_calls()
    for _ in range(3):
        kube.patch(made, edit(securityGroupId=None))
        wait_quiet()
    assert "securityGroupId" not in kube.get(made)["spec"]["forProvider"]
    kube.wait_ready(made)
    assert_quiet()
    assert (actions(aws), holders(aws, groups)) == ([], [1, 0])


def test_a_value_outlives_its_orphaned_target(groups, kube, aws, wait_quiet):
    made = ready(kube, rule(securityGroupIdRef={"name": "a"}))
    kube.patch("SecurityGroup", "a", {"spec": {"deletionPolicy": "Orphan"}})
    kube.delete("SecurityGroup", "a")
    wait_for(lambda: kube.get("SecurityGroup", "a") is None)
    wait_quiet()
    assert kube.wait_ready([made])[0]["spec"]["forProvider"]["securityGroupId"] == groups[0]


def test_a_missing_optional_target_leaves_the_field_empty(kube, aws, trimtab):
    optional = {"name": "nowhere", "policy": {"resolution": "Optional"}}
    assert ready(kube, ec2_object("InternetGateway", "door", vpcIdRef=optional))["status"]["atProvider"]["vpcId"] == ""
    needed = rule(securityGroupIdRef=optional)
    kube.apply(needed)
    complaint(kube, needed, "securityGroupId must be set")
    assert actions(aws) == ["CreateInternetGateway"]


def test_match_controller_ref_sees_only_siblings(kube, trimtab):
    sibling = {"vpcIdSelector": {"matchControllerRef": True}}
    uids = {name: f"00000000-0000-0000-0000-00000000000{name}" for name in "ab"}
    nets = {name: owned_by(vpc(name), uid) for name, uid in uids.items()}
    tables = {name: owned_by(ec2_object("RouteTable", name, **sibling), uid) for name, uid in uids.items()}
    stray = ec2_object("RouteTable", "stray", **sibling)
    kube.apply([*nets.values(), *tables.values(), stray])
    for name, table in zip(tables, kube.wait_ready(list(tables.values())), strict=True):
        assert table["status"]["atProvider"]["vpcId"] == observed_id(kube, nets[name])
    complaint(kube, stray, "has no controller")


def test_a_reference_in_init_provider_serves_the_create(groups, kube, aws):
    ready(kube, dressed(rule(), initProvider={"securityGroupIdRef": {"name": "b"}}))
    assert holders(aws, groups) == [0, 1]


def test_a_kind_that_is_not_installed_blocks_only_its_dependants(kube, aws, trimtab):
    target = {"routeTableId": "rtb-0123456789abcdef0", "transitGatewayIdRef": {"name": "hub"}}
    route = ec2_object("Route", "out", destinationCidrBlock="0.0.0.0/0", **target)
    kube.apply(route)
    assert "TransitGateway" in complaint(kube, route, "cannot get referenced resource")
    ready(kube, rule(securityGroupId=make_group(aws, "elsewhere")))
