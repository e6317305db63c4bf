"""A composition that patches the whole annotations map wipes the external name and the binding, again and again."""

import contextlib
import shutil
import signal
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from e2e.kinds._iam import own_policies
from e2e.shorthand import at_provider, configure_classic, dressed, ingress_of, managed
from rig import wait_for
from rig.kube import load_manifests
from rig.managed import EXAMPLES, EXTERNAL_NAME, annotations, edit
from rig.product import NETWORK_KINDS

pytestmark = pytest.mark.kinds(NETWORK_KINDS, "Policy.iam.aws.upbound.io", "aws.crossplane.io")

CLAIM = {EXTERNAL_NAME: "my-claim"}
MOST_WRITES = 25  # to one object, from before its create until after two restarts


class Composition:
    """While it is entered, it sets each object's annotations to `notes` whenever they differ."""

    def __init__(self, kube, objects, notes):
        self.kube, self.objects, self.notes = kube, objects, notes
        self._done, self._pool = threading.Event(), ThreadPoolExecutor(1)

    def __enter__(self):
        self._work = self._pool.submit(self._run)
        return self

    def __exit__(self, *_):
        self._done.set()
        self._pool.shutdown()
        self._work.result()

    def wait_in_force(self):
        wait_for(lambda: not self._differing(), what="the composition's annotations")

    def _differing(self):
        return [obj for obj in self.objects if annotations(self.kube.get(obj)) != self.notes]

    def _run(self):
        while not self._done.wait(0.05):
            for obj in self._differing():
                self.kube.patch(obj, [{"op": "add", "path": "/metadata/annotations", "value": self.notes}])


def restart(trimtab, composition, *, journal, before_start=lambda: None):
    trimtab.stop(signal.SIGKILL)
    before_start()
    composition.wait_in_force()
    if not journal:
        shutil.rmtree(trimtab.state_dir / "journal")
    trimtab.start()


@pytest.mark.parametrize(
    ("first", "later", "interruption"),
    [
        ({}, CLAIM, None),
        (CLAIM, {}, "restart"),
        (CLAIM, CLAIM, "restart-without-journal"),
    ],
    ids=["wiped-then-named", "named-then-wiped-restart", "named-journal-lost"],
)
def test_one_create_whatever_becomes_of_the_annotations(
    first, later, interruption, kube, aws, unstarted_trimtab, assert_quiet, wait_quiet
):
    trimtab = unstarted_trimtab.start(poll="500ms")
    configure_classic(kube, aws)
    *composed, rule, database = load_manifests(EXAMPLES / "groups-and-policies.yaml")
    with contextlib.ExitStack() as stack:
        holds = [
            stack.enter_context(aws.hold(action, executed=True, times=2))
            for action in ("CreateSecurityGroup", "CreatePolicy")
        ]
        kube.apply([*(dressed(obj, notes=first) for obj in composed), rule, database])
        composition = stack.enter_context(Composition(kube, composed, first))
        for hold in holds:
            hold.wait(2)
        composition.notes = later
        composition.wait_in_force()
        if interruption:
            restart(trimtab, composition, journal=interruption == "restart", before_start=aws.clear_faults)
        else:
            for hold in holds:
                hold.release()
        kube.wait_ready([*composed, rule, database])

        restart(trimtab, composition, journal=False)
        tags = [{"key": "after", "value": "restart"}]
        for obj in composed:
            kube.patch(obj, edit(tags=tags if "crossplane.io" in obj["apiVersion"] else {"after": "restart"}))
        aws.wait_calls("CreateTags", 2, executed=True)
        aws.wait_calls("TagPolicy", 2, executed=True)
        wait_quiet(2)
        assert_quiet(2)
        web, api, reading, writing = map(at_provider, kube.wait_ready(composed))

    groups = {call.params["Description"]: call.result["GroupId"] for call in aws.writes("CreateSecurityGroup")}
    assert (len(aws.writes("CreateSecurityGroup")), len(aws.writes("CreatePolicy")), aws.writes("Delete*")) == (
        3,
        2,
        [],
    )
    assert (web["id"], api["securityGroupID"]) == (groups["Web servers"], groups["API servers"])
    assert {reading["arn"], writing["arn"]} == {policy["Arn"] for policy in own_policies(aws.client("iam"))}
    assert [item["FromPort"] for item in ingress_of(aws, web["id"])] == [443]
    assert [item["ReferencedGroupInfo"]["GroupId"] for item in ingress_of(aws, groups["Databases"])] == [
        groups["API servers"]
    ]
    for obj in composed:
        assert len(trimtab.cluster.audit.writes(obj["metadata"]["name"])) <= MOST_WRITES


def test_a_group_from_an_old_composition_is_created_once(kube, aws, trimtab):
    configure_classic(kube, aws, "aws-provider")
    ec2 = aws.client("ec2", "eu-central-1")
    vpc = ec2.create_vpc(CidrBlock="192.168.0.0/16")["Vpc"]["VpcId"]
    https = {
        "fromPort": 443,
        "toPort": 443,
        "ipProtocol": "tcp",
        "ipRanges": [{"cidrIp": "192.168.0.0/24", "description": "test"}],
    }
    group = managed(
        "SecurityGroup.ec2.aws.crossplane.io",
        "composed",
        region="eu-central-1",
        description="allow access",
        ingress=[https],
        vpcId=vpc,
        groupName="claim-7blj8",
    )
    dressed(group, notes=CLAIM, reclaimPolicy="Delete", providerConfigRef={"name": "aws-provider"})
    # Crossplane does not ask for strict validation, so the API server drops the obsolete reclaimPolicy.
    kube.request("POST", "/apis/ec2.aws.crossplane.io/v1beta1/securitygroups", group)
    with Composition(kube, [group], CLAIM) as composition:
        [made] = kube.wait_ready([group])
        composition.wait_in_force()
        assert [(rule["cidrIpv4"], rule["description"]) for rule in at_provider(made)["ingressRules"]] == [
            ("192.168.0.0/24", "test")
        ]
        assert "egressRules" not in at_provider(made)
    kube.delete(group)
    kube.wait_gone(group)
    assert [call.action for call in aws.writes("*teSecurityGroup")] == ["CreateSecurityGroup", "DeleteSecurityGroup"]
