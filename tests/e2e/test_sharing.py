"""trimtab beside other providers and other owners of tags."""

import pytest

from e2e.shorthand import at_provider, dressed, make_vpc, vpc, vpcs
from rig import chart, wait_for
from rig.front.control import REGION
from rig.inventory import tags_of
from rig.managed import ec2_object, edit, external_name

SUBNET = ec2_object("Subnet", "a", cidrBlock="10.0.0.0/24", vpcIdRef={"name": "net"})


def as_another_provider_leaves_it(kube, aws):
    theirs = kube.apply(dressed(vpc(), external=make_vpc(aws)))
    now = "2026-01-01T00:00:00Z"
    ready = {"type": "Ready", "status": "True", "reason": "Available", "lastTransitionTime": now}
    status = {"atProvider": {"id": external_name(theirs), "region": REGION}, "conditions": [ready]}
    return kube.patch(theirs, {"status": status}, subresource="status")


@pytest.mark.parametrize("flags", [{"kinds": "Subnet.ec2.aws.upbound.io"}, {"label_selector": "by in (trimtab),!old"}])
def test_other_objects_are_left_alone_and_can_be_referred_to(flags, kube, aws, unstarted_trimtab):
    unstarted_trimtab.install_crds()
    theirs = as_another_provider_leaves_it(kube, aws)
    unstarted_trimtab.start(**flags)
    ours = kube.wait_ready(kube.apply(SUBNET | {"metadata": {"name": "a", "labels": {"by": "trimtab"}}}))
    assert at_provider(ours)["vpcId"] == external_name(theirs)
    assert kube.get(theirs) == theirs
    assert [call.action for call in aws.writes()] == ["CreateSubnet"]


def test_a_label_hands_an_object_over_and_back(cluster, kube, aws, new_trimtab):
    for name in ("one", "two"):
        release = {"lease_name": f"trimtab-{name}", "kubeconfig": chart.sign_in(cluster, f"trimtab-{name}")}
        new_trimtab(label_selector=f"by={name}", **release, default_tags=f"by={name}").start()
    made = external_name(kube.wait_ready(kube.apply(dressed(vpc(), labels={"by": "one"}))))
    for name in ("two", "one"):
        kube.patch(vpc(), {"metadata": {"labels": {"by": name}}})
        wait_for(lambda name=name: tags_of(vpcs(aws)[made])["by"] == name)
    assert list(vpcs(aws)) == [made]


def test_with_every_kind_chosen_the_installed_ones_work(kube, unstarted_trimtab):
    unstarted_trimtab.install_crds()
    unstarted_trimtab.configure()
    unstarted_trimtab.start(kinds=None, install_crds=None)
    assert external_name(kube.wait_ready(kube.apply(vpc())))


def test_tags_that_others_own_stay_and_cause_no_write(kube, aws, unstarted_trimtab, wait_quiet, assert_quiet):
    unstarted_trimtab.start(ignore_tag_keys="cost", ignore_tag_prefixes="org:", default_tags="env=prod,team=none")
    made = external_name(kube.wait_ready(kube.apply(vpc(tags={"team": "web"}))))
    assert tags_of(aws.writes("CreateVpc")[0].params["TagSpecifications"][0])["env"] == "prod"
    theirs, ec2 = {"cost": "7", "org:unit": "a"}, aws.client("ec2")
    ec2.create_tags(Resources=[made], Tags=[{"Key": k, "Value": v} for k, v in (theirs | {"stray": ""}).items()])
    kube.patch(vpc(), edit(tags={"team": "data"}))

    def tags():
        return {k: v for k, v in tags_of(vpcs(aws)[made]).items() if not k.startswith(("crossplane-", "trimtab-"))}

    wait_for(lambda: tags() == theirs | {"env": "prod", "team": "data"}, what=lambda: str(tags()))
    assert "env" not in kube.get(vpc())["spec"]["forProvider"]["tags"]
    wait_quiet()
    ec2.create_tags(Resources=[made], Tags=[{"Key": "cost", "Value": "8"}])
    assert_quiet()


def test_upstreams_flags_and_variables_are_accepted(kube, new_trimtab):
    env = {"LEADER_ELECTION": "true", "ENABLE_MANAGEMENT_POLICIES": "true", "METRICS_BIND_ADDRESS": "127.0.0.1:0"}
    idle = {"sync": "1h", "max_reconcile_rate": 10, "leader_election": True, "no_enable_changelogs": True}
    group = new_trimtab(env=env, metrics_bind_address=None, terraform_version="1.5.7", **idle).start()
    kube.wait_ready(kube.apply(vpc()))
    wait_for(lambda: group.logs(serves="metrics"))


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        (["--kinds", "ec3"], 'no service, group or kind "ec3"'),
        (["--label-selector", "a in b"], "--label-selector"),
        (["--default-tags", "env"], '"env" is not KEY=VALUE'),
        (["--default-tags", "trimtab-uid=1"], "reserved"),
    ],
)
def test_a_wrong_choice_is_explained(flags, words, unstarted_trimtab):
    group = unstarted_trimtab
    done = group.command("run", "--kubeconfig", group.flags["kubeconfig"], "--state-dir", group.state_dir, *flags)
    assert done.returncode == 2
    assert words in done.stderr.replace('\\"', '"')
