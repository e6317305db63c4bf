"""What keeps a run away from money, from the account's own resources and from other runs."""

import json

import pytest

from conformance import catalogue
from conformance.account import Account, Refusal
from conformance.adapt import LeftOut, adapt
from conformance.ledger import Ledger
from conformance.link import Link
from conformance.report import scrubbed
from conformance.run import Run, choose
from conformance.world import Fence, World
from life.example import examples, load
from life.values import merged
from rig.front import ACCOUNT

EVERYTHING = frozenset(catalogue.OPTIONAL)


def test_every_kind_has_a_class():
    names = {example.name for example in examples().values()}
    assert catalogue.classes().keys() == names, "classify it in tests/conformance/kinds.yaml"
    assert catalogue.table()["adjust"].keys() <= names
    assert [name for name, titles in catalogue.classes().items() if len(titles) > 1 and set(titles) - EVERYTHING] == []


@pytest.mark.parametrize(
    ("name", "also", "words"),
    [
        ("ec2/nat_gateway", {"costly"}, "--also public"),
        ("kms/key", {"costly"}, "--also lasting"),
        ("ec2/default_vpc", EVERYTHING, "default resource"),
        ("iam/account_password_policy", EVERYTHING, "whole account"),
        ("ec2/capacity_block_reservation", EVERYTHING, "buys"),
    ],
)
def test_a_kind_is_left_out(account, name, also, words):
    with pytest.raises(LeftOut, match=words):
        adapt(load(name), account, "mark", frozenset(also))


def test_a_kind_with_no_class_is_left_out(account, monkeypatch):
    monkeypatch.delitem(catalogue.classes(), "sqs/queue")
    with pytest.raises(LeftOut, match="not been classified"):
        adapt(load("sqs/queue"), account, "mark", EVERYTHING)


def test_a_prerequisite_needs_consent_too(account, monkeypatch):
    def kinds(also):
        return {kind.partition(".")[0] for kind in adapt(load("ec2/route"), account, "mark", also).kinds()}

    assert kinds(EVERYTHING) - kinds(frozenset()) == {"EIP", "NATGateway", "VPCEndpoint"}
    monkeypatch.setitem(catalogue.classes(), "sqs/queue", ["costly"])
    with pytest.raises(LeftOut, match=r"needs Queue\.sqs\S+, which costs money"):
        adapt(load("sqs/queue_policy"), account, "mark")


def test_by_default_only_free_kinds_are_made(account):
    run = Run(account, list(examples().values()), frozenset(), patience=1)
    assert set().union(*(plan.classes() for plan in run.plans)) == {"free"}
    assert len({plan.mark for plan in run.plans}) == len(run.plans)


def test_nothing_is_protected_or_opened_to_everybody(account):
    table, policy = (
        adapt(load(name), account, "mark", EVERYTHING) for name in ("dynamodb/table", "ecr/repository_policy")
    )
    assert "deletionProtectionEnabled" in table.example.script.notCleared
    assert (policy.example.script.drifts, policy.omitted) == ([], ["drift 1 lets everybody in"])


def test_a_write_to_a_strangers_resource_is_not_sent(account, aws, tmp_path):
    """To trimtab a setting is the object's, whoever has made its parent."""
    sqs = aws.client("sqs", account.region, account=account.id)
    url = sqs.create_queue(QueueName="orders")["QueueUrl"]
    spec = {"region": account.region, "queueUrl": url, "queueUrlRef": None}
    obj = merged(load("sqs/queue_policy").manifest, {"spec": {"forProvider": spec}})
    ledger = Ledger.begin(tmp_path, "ttrun", account)
    with Link(account) as link, pytest.raises(AssertionError, match="this run did not make"):
        World(link, ledger, Fence("mark"), patience=1).provide(obj)
    assert ledger.entries() == []
    assert [call.action for call in aws.calls(own=True) if call.write] == ["CreateQueue"]
    ledger.close()


def test_clean_takes_neither_a_live_run_nor_another_regions(account, aws, tmp_path):
    live = Ledger.begin(tmp_path, "ttlive", account)
    place = json.loads(live.path.read_text())
    (tmp_path / "ttdead.jsonl").write_text(json.dumps(place) + "\n")
    (tmp_path / "ttfar.jsonl").write_text(json.dumps(place | {"region": "us-west-2"}) + "\n")
    [found] = Ledger.abandoned(tmp_path, account)
    assert found.run == "ttdead"
    found.close()
    live.close()


def test_keys_that_come_to_lead_elsewhere_are_refused(account, aws):
    account.keys()
    credentials = account._session.get_credentials()
    credentials.access_key, credentials.secret_key = aws.key.id, aws.key.secret
    with pytest.raises(Refusal, match=f"lead to the account {ACCOUNT}"):
        account.keys()


def test_an_endpoint_that_only_the_check_would_use_is_refused(account):
    with pytest.raises(Refusal, match="AWS_ENDPOINT_URL is set"):
        Account(account.id, account.region)


def test_an_unknown_service_is_named():
    with pytest.raises(Refusal, match=r"'sqss' is no service.* sqs"):
        choose(["iam", "sqss"])


@pytest.mark.parametrize(
    ("text", "left"),
    [
        ("arn:aws:sts::999988887777:assumed-role/Admin/ada may not", "arn:aws:sts:<removed> may not"),
        ("arn%3Aaws%3Aiam%3A%3A999988887777%3Auser%2Fada", "arn%3Aaws%3Aiam:<removed>"),
        ("arn:aws:sqs:eu-west-1:999988887777:deadttrun", "arn:aws:sqs:eu-west-1:<account>:deadttrun"),
        ("key ASIAZZZZZZZZZZZZZZZZ, of AROAZZZZZZZZZZZZZZZZZ", "key <key>, of <key>"),
        ("No. Encoded authorization failure message: abc-def", "No. Encoded authorization failure message: <removed>"),
        ("bob's password hunter2-2 in bobsleigh", "<removed>'s password <removed>-2 in bobsleigh"),
    ],
)
def test_scrubbing(text, left):
    assert scrubbed({"message": [text]}, "ttrun", ["bob", "hunter2"]) == {"message": [left]}
