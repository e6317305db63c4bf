"""One bad object costs that object only, whatever the API server lets it hold.

ODD_SEEDS=FIRST:END gives the property test other seeds. Each is one object for every default kind, scope and version.
"""

import json
import re

import pytest

from e2e.oddities import SEEDS, invent
from e2e.shorthand import annotate, complaint, dressed, gone, ready, vpc, vpcs
from rig import ApiError, wait_for
from rig.cluster import NAMESPACE
from rig.managed import ec2_object, edit, external_name
from rig.provider_config import credentials_secret, provider_config

SAMPLE = "VPC.ec2,SecurityGroup.ec2,Instance.ec2,Instance.rds,Role.iam,Queue.sqs,Record.route53,LBListener.elbv2"
UNREADABLE = {
    "ipv4NetmaskLength is a number that does not fit in 64 bits": {"ipv4NetmaskLength": 10**19},
    "tags has a key that holds a NUL character": {"tags": {"a\0b": "c"}},
    "tags.a holds a NUL character": {"tags": {"a": "b\0c"}},
    "spec is over the limit of 512 KiB": {"tags": {f"k{number}": "" for number in range(13_000)}},
}


def test_an_unreadable_object_is_told_so_and_can_be_mended_or_deleted(kube, aws, trimtab, wait_quiet):
    spoilt = kube.wait_ready(kube.apply([vpc(f"net-{number}") for number in range(len(UNREADABLE))]))
    wait_quiet()
    aws.forget_calls()
    for obj, (words, fields) in zip(spoilt, UNREADABLE.items(), strict=True):
        kube.patch(obj, edit(**fields))
        assert complaint(kube, obj, words).startswith("cannot read the object: ")
    plan = json.loads(trimtab.rehearse("plan", "-o", "json").stdout)
    assert [words for words in UNREADABLE if words not in json.dumps(plan)] == []
    assert aws.writes() == []

    trimtab.restart()
    neighbour = ready(kube, vpc("neighbour"))
    kube.patch(spoilt[0], edit(ipv4NetmaskLength=None))
    kube.wait_ready(spoilt[0])
    gone(kube, spoilt[1:])
    assert set(vpcs(aws)) == {external_name(neighbour), external_name(spoilt[0])}


def test_an_oversized_object_that_only_observes_still_deletes_nothing(kube, aws, trimtab):
    made = ready(kube, vpc())
    kube.patch(made, {"spec": {"managementPolicies": ["Observe"] * 20_000}})
    complaint(kube, made, "shorten spec.managementPolicies")
    gone(kube, made)
    assert list(vpcs(aws)) == [external_name(made)]


def test_a_bad_config_or_secret_costs_only_its_users(kube, aws, trimtab):
    long_name = "n" * 100  # too long for the label of a usage
    odd = provider_config(aws.url + "\0", "odd")
    large = credentials_secret(aws.key, "large")
    large["stringData"]["ballast"] = "x" * 200_000
    for obj in (odd, large, provider_config(aws.url, "large", "large"), provider_config(aws.url, long_name)):
        kube.create(obj)
    complaint(kube, kube.apply(vpc("a", config="odd")), "spec.endpoint.url.static holds a NUL character")
    complaint(kube, kube.apply(vpc("b", config="large")), "data is over the limit of 256 KiB")
    served = ready(kube, vpc("c", config=long_name))
    wait_for(lambda: kube.get("ProviderConfigUsage", served["metadata"]["uid"]), what="its usage")
    kube.patch("Secret", "large", {"data": {"ballast": None}}, namespace=NAMESPACE)
    kube.wait_ready(vpc("b"))


def test_a_deep_object_of_another_provider_hides_no_other(kube, aws, trimtab):
    schema = {"openAPIV3Schema": {"type": "object", "x-kubernetes-preserve-unknown-fields": True}}
    names = {"kind": "VPCIpamPool", "plural": "vpcipampools"}
    version = {"name": "v1beta1", "served": True, "storage": True, "schema": schema}
    crd = {
        "apiVersion": "apiextensions.k8s.io/v1",
        "kind": "CustomResourceDefinition",
        "metadata": {"name": "vpcipampools.ec2.aws.upbound.io"},
        "spec": {"group": "ec2.aws.upbound.io", "names": names, "scope": "Cluster", "versions": [version]},
    }
    kube.wait_established([kube.apply(crd)])
    try:
        pool = dressed(ec2_object("VPCIpamPool", "deep"), external="ipam-pool-0123")
        pool["spec"]["nest"] = json.loads("[" * 2100 + "]" * 2100)
        pool["status"] = {"atProvider": {"id": "ipam-pool-0123"}, "conditions": [{"type": "Ready", "status": "True"}]}
        kube.create(pool)
        kube.apply(ec2_object("VPC", "net", ipv4NetmaskLength=20, ipv4IpamPoolIdRef={"name": "deep"}))
        assert aws.wait_calls("CreateVpc", 1)[0].params["Ipv4IpamPoolId"] == "ipam-pool-0123"
    finally:
        kube.delete(crd)
        kube.wait_gone(crd)


def refusal_of(write, *args, **options):
    try:
        write(*args, **options)
    except ApiError as error:
        return error
    return None


def store(kube, obj, status):
    """Returns whether the API server took the object. It is never our webhook that refuses one."""
    if refusal := refusal_of(kube.create, obj):
        assert refusal.status in (400, 413, 422) or "too large" in refusal.message, refusal
        return False
    if status:
        assert "webhook" not in str(refusal_of(kube.patch, obj, {"status": status}, subresource="status"))
        # That may have taken the conditions away, and a change of status alone brings no pass.
        kube.patch(obj, annotate({"example.org/poked": "yes"}))
    return True


def answered(kube, objects):
    """Drops from the list those that have a Synced condition, and returns whether that was all."""
    objects[:] = [obj for obj in objects if not kube.condition(kube.get(obj), "Synced")]
    return not objects


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("kinds", [SAMPLE, pytest.param("default", marks=pytest.mark.full)], ids=["sample", "default"])
def test_whatever_the_schemas_allow_gets_a_condition(kinds, seed, kube, aws, new_trimtab):
    trimtab = new_trimtab(kinds=kinds, poll="10m").start()
    kube.apply(provider_config(aws.url) | {"apiVersion": "aws.crossplane.io/v1beta1"})
    # The emulator cannot stand such values, and nothing that they could make is wanted.
    refusals = aws.fail(
        "*", "ValidationError", 400, times=None, when=lambda call: call.write and "neighbour" not in str(call.params)
    )
    managed = [crd for crd in trimtab.crds() if "managed" in crd["spec"]["names"]["categories"]]
    drawn = [invent(crd, version["name"], seed) for crd in managed for version in crd["spec"]["versions"]]
    stored = [obj for obj, status in drawn if store(kube, obj, status)]
    assert len(stored) > 0.9 * len(drawn)

    waiting = list(stored)
    wait_for(lambda: answered(kube, waiting), 120, lambda: [(obj["apiVersion"], obj["kind"]) for obj in waiting])
    assert refusals.hits > 0
    trimtab.restart()
    kube.delete(stored)
    ready(kube, vpc("neighbour"))
    kube.wait_gone(stored)
    assert not re.search(r"^trimtab_kind_unlisted.* 1$", trimtab.fetch("metrics", "/metrics")[1], re.MULTILINE)
