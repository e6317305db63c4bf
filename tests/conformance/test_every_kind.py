"""Each adapted life on the rig, in another account and region than the examples', with its waits in virtual time."""

import re

import pytest

from conformance import catalogue
from conformance.ledger import Ledger
from conformance.link import TAG, Link
from conformance.run import Run
from life.example import examples, load
from life.simulation import SETTINGS
from life.subject import look
from rig.front import ACCOUNT, REGION

RUNNABLE = [
    each.name for each in examples().values() if not catalogue.objection(each.name, frozenset(catalogue.OPTIONAL))
]
QUICK = ("ec2/route_table_association", "iam/group_membership", "sqs/queue_policy")
# The creates of kinds that have no field for tags.
OWNER_TAG_ONLY = ("PutDashboard", "CreateSubnetCidrReservation", "CreateTrafficMirrorFilterRule")


@pytest.mark.parametrize("name", [pytest.param(n, marks=[] if n in QUICK else pytest.mark.full) for n in RUNNABLE])
def test_adapted_life(name, aws, account, tmp_path, monkeypatch):
    class VirtualLink(Link):
        def now(self):
            return int(aws.now().timestamp() * 1000)

        def wait_until(self, moment):
            aws.skew += max(moment - self.now() + 1, 0) / 1000

    run = Run(account, [load(name)], frozenset(catalogue.OPTIONAL), patience=180_000)
    assert run.plans, run.kinds
    monkeypatch.setitem(SETTINGS, "poll", 20_000)
    monkeypatch.setitem(SETTINGS, "defaultTags", {TAG: run.id})
    ledger = Ledger.begin(tmp_path, run.id, account)

    def listed():
        kinds = {kind for kind in run.plans[0].kinds() if examples()[kind].script.listed and "upbound" in kind}
        with VirtualLink(account) as link:
            found = [(kind, each) for kind in kinds for each in link.candidates(kind, account.region)]
            # EC2 goes on listing what it has deleted.
            gone = [
                (kind, each)
                for kind, each in found
                if ".ec2." in kind and not look(link, kind, each["name"], {"region": account.region} | each["spec"])
            ]
            return {(kind, each["name"]) for kind, each in found if (kind, each) not in gone}

    before = listed()

    result = run.lead(run.plans[0], ledger, VirtualLink)

    ledger.close()
    assert {step: said for step, said in result["steps"].items() if said["outcome"] == "failed"} == {}
    assert [why for _, why in run.left] == []
    assert not ledger.path.exists()
    assert listed() == before or "lasting" in run.plans[0].classes()
    for call in [call for call in aws.calls(own=True) if call.write]:
        sent = repr(call.params)
        assert not re.search(rf"{ACCOUNT}|{REGION}", sent), call
        assert TAG in sent or "trimtab-uid" not in sent or call.action in OWNER_TAG_ONLY, call
