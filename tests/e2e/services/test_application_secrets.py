"""The application services' secrets reach their connection Secret, and nothing else."""

import copy

import pytest

from e2e.examples import kinds_of
from e2e.secrets import assert_hidden, secret
from e2e.shorthand import dressed
from life.example import load
from rig import wait_for

OUTPUT = {"name": "output", "namespace": "default"}
NEXT = "the-second-Pa55word"


@pytest.mark.parametrize(
    ("name", "key", "needs"),
    [
        ("ssm/parameter", "attribute.value", {}),
        ("mq/broker", "attribute.user.0.password", {}),
        ("apigateway/api_key", "attribute.value", {}),
        ("cognitoidp/user_pool_client", "attribute.client_secret", {"pool": "cognitoidp/user_pool"}),
    ],
)
def test_a_secret_is_in_no_object_event_journal_log_plan_or_import(kube, unstarted_trimtab, name, key, needs):
    example, trimtab = load(name), unstarted_trimtab
    obj = dressed(copy.deepcopy(example.manifest), writeConnectionSecretToRef=OUTPUT)
    parents = [load(file).manifest | {"metadata": {"name": need}} for need, file in needs.items()]
    trimtab.start(kinds=kinds_of([obj, *parents]), debug=True)
    kube.apply(example.secrets)
    kube.wait_ready(kube.apply([*parents, obj]), timeout=120)
    values = [wait_for(lambda: secret(kube, "output").get(key))]
    trimtab.stop()
    for given in example.secrets:
        kube.patch(given, {"stringData": {"value": NEXT}})
        values.append(NEXT)

    plans = [trimtab.rehearse("plan", *form) for form in ([], ["-o", "json"])]
    assert [plan.returncode for plan in plans] == [2 if example.secrets else 0] * 2
    trimtab.start()
    wait_for(lambda: secret(kube, "output")[key] == values[-1])
    kube.wait_ready(obj)
    assert_hidden(trimtab, obj, values, *(plan.stdout + plan.stderr for plan in plans))

    kube.patch(obj, {"spec": {"deletionPolicy": "Orphan"}})
    kube.delete(obj)
    kube.wait_gone(obj)
    found = trimtab.rehearse("import", "--region", "us-east-1", "--manage", "--kind", kinds_of([obj]))
    assert f"kind: {obj['kind']}" in found.stdout, found.stderr
    assert [value for value in values if value in found.stdout + found.stderr] == []
