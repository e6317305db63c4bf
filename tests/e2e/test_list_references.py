"""References that fill a list."""

import pytest

from e2e.shorthand import complaint, dressed, observed_id, ready, wait_new_id
from rig import wait_for
from rig.managed import ec2_object, edit, external_name
from rig.product import NETWORK_KINDS

pytestmark = pytest.mark.kinds(NETWORK_KINDS, "NetworkInterface.ec2.aws.upbound.io")

OPTIONAL = {"policy": {"resolution": "Optional"}}


def group(name):
    return dressed(ec2_object("SecurityGroup", name), labels={"tier": "web"})


@pytest.fixture
def ids(kube, unstarted_trimtab):
    """Three groups' ids by name, from the highest id to the lowest. Only a change wakes an object."""
    unstarted_trimtab.start(poll="1h")
    objects = [group(name) for name in "abc"]
    kube.apply(objects)
    found = {obj["metadata"]["name"]: external_name(obj) for obj in kube.wait_ready(objects)}
    return dict(sorted(found.items(), key=lambda item: item[1], reverse=True))


@pytest.fixture
def card(aws):
    subnet = aws.client("ec2").describe_subnets()["Subnets"][0]["SubnetId"]
    return lambda name="card", **fields: ec2_object("NetworkInterface", name, subnetId=subnet, **fields)


@pytest.fixture
def wait_groups(kube, aws):
    """Waits until the spec lists just these ids, in order, and AWS has them on the interface."""

    def wait(obj, *ids):
        def state():
            [found] = aws.client("ec2").describe_network_interfaces(NetworkInterfaceIds=[id])["NetworkInterfaces"]
            return kube.get(obj)["spec"]["forProvider"]["securityGroups"], {g["GroupId"] for g in found["Groups"]}

        id = wait_for(lambda: observed_id(kube, obj))
        wait_for(lambda: state() == (list(ids), set(ids)), what=lambda: f"{ids}, not {state()}")
        kube.wait_ready(obj)

    return wait


def refs(*names):
    return [{"name": name} for name in names]


def make_anew(kube, name):
    """AWS would refuse to delete a group that is in use, so the old one is orphaned."""
    old = observed_id(kube, group(name))
    kube.patch(group(name), {"spec": {"deletionPolicy": "Orphan"}})
    kube.delete(group(name))
    kube.wait_gone(group(name))
    kube.apply(group(name))
    return wait_new_id(kube, group(name), old)


def test_references_keep_their_order_and_follow_edits_and_targets(ids, card, wait_groups, kube):
    high, middle, low = ids
    made = ready(kube, card(securityGroupRefs=refs(middle)))
    kube.patch(made, edit(securityGroupRefs=refs(middle, high, low)))
    wait_groups(made, ids[middle], ids[high], ids[low])
    wait_groups(made, ids[middle], renewed := make_anew(kube, high), ids[low])
    kube.patch(made, edit(securityGroupRefs=refs(high, low, high)))
    wait_groups(made, renewed, ids[low])


def test_an_added_reference_that_names_nothing_is_reported(ids, card, wait_groups, kube):
    made = ready(kube, card(securityGroupRefs=refs("a")))
    kube.patch(made, edit(securityGroupRefs=refs("a", "late")))
    complaint(kube, made, 'named "late"')
    wait_groups(made, ids["a"], external_name(ready(kube, group("late"))))


def test_a_selector_sorts_by_value_and_takes_newcomers_only_if_it_says_always(ids, card, wait_groups, kube):
    web = {"matchLabels": {"tier": "web"}}
    steady = ready(kube, card("steady", securityGroupSelector=web))
    eager = ready(kube, card("eager", securityGroupSelector=web | {"policy": {"resolve": "Always"}}))
    wait_groups(steady, *sorted(ids.values()))
    assert kube.get(steady)["spec"]["forProvider"]["securityGroupRefs"] == refs(*reversed(ids))

    ids["b"] = make_anew(kube, "b")
    for obj in (steady, eager):
        wait_groups(obj, *sorted(ids.values()))
    wait_groups(eager, *sorted([*ids.values(), external_name(ready(kube, group("d")))]))
    wait_groups(steady, *sorted(ids.values()))


def test_an_optional_member_counts_only_while_it_is_there(ids, card, wait_groups, kube):
    made = ready(kube, card(securityGroupRefs=[{"name": "extra"} | OPTIONAL, {"name": "a"}]))
    wait_groups(made, ids["a"])
    extra = ready(kube, group("extra"))
    wait_groups(made, external_name(extra), ids["a"])
    kube.delete(extra)
    wait_groups(made, ids["a"])
    kube.wait_gone(extra)
