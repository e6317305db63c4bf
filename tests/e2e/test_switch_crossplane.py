"""`trimtab switch` under the real Crossplane and controller manager.

Upstream's packages are stood in for: they have its CRDs and metadata, from the git directory that UPSTREAM names, and
no program.
"""

import functools
import importlib.util
import io
import json
import os
import re
import subprocess
import tarfile

import pytest
import yaml

import rig
from e2e import switching
from e2e.switching import OURS, PROVIDER, QUEUES, REVISION, SNS, TOPIC, TOPICS
from rig import load_manifests, wait_for
from rig.cleanup import CRD
from rig.cluster import NAMESPACE
from rig.crossplane import Crossplane, each_build
from rig.kube import Kube
from rig.process import ROOT

pytestmark = pytest.mark.skipif("UPSTREAM" not in os.environ, reason="UPSTREAM names no clone of provider-upjet-aws")
FAMILY = "provider-family-aws"
SCHEDULES = "schedules.scheduler.aws.upbound.io"
DORMANT = "smspreferences.sns.aws.m.upbound.io"
MRD = "ManagedResourceDefinition.apiextensions.crossplane.io"


@functools.cache
def upstream_files(*patterns):
    commit = json.loads((ROOT / "api/pins.json").read_text())["provider-upjet-aws"]
    git = ["git", "-C", os.environ["UPSTREAM"], "archive", f"{commit}:package", "--", *patterns]
    with tarfile.open(fileobj=io.BytesIO(subprocess.check_output(git))) as archive:
        return [archive.extractfile(member).read().decode() for member in archive if member.isfile()]


def metadata(service, registry):
    """Upstream's template, whose conditions are all about the family's package and the one with every service."""
    [text] = upstream_files("crossplane.yaml.tmpl")
    text = re.sub(r"{{ if eq .*?{{ end }}", "", text, flags=re.DOTALL)
    values = {"Name": f"provider-aws-{service}" if service else FAMILY, "Service": service or "config"}
    values |= {"ProviderName": "aws", "ProviderAuthGroup": "aws", "XpkgRegOrg": registry, "DepConstraint": ">=v1.0.0"}
    meta = yaml.safe_load(re.sub(r"{{ (.*?) }}", lambda found: values.get(found[1].removeprefix("."), ""), text))
    del meta["spec"]["crossplane"]  # a build from source has no version to compare
    if not service:
        del meta["spec"]["dependsOn"]
    return meta


def publish(crossplane, service, version="v1.0.0"):
    """The family's package if there is no `service`. Upstream's build gives every CRD the same conversion."""
    meta = metadata(service, f"{crossplane.registry.address}/upstream")
    meta["metadata"]["annotations"]["release"] = version
    crds = [yaml.load(text, yaml.CSafeLoader) for text in upstream_files(f"crds/{service}{service and '.'}aws.*")]
    for crd in crds:
        crd["spec"] |= yaml.safe_load(upstream_files("kustomize/webhook.yaml")[0])["spec"]
    return crossplane.registry.add(f"upstream/{meta['metadata']['name']}:{version}", [meta, *crds])


def install_trimtabs_package(crossplane, folder):
    """What `make xpkg BESIDE=1` makes, around an empty image. Returns its program's arguments."""
    source = importlib.util.spec_from_file_location("xpkg", ROOT / "scripts/xpkg.py")
    xpkg = importlib.util.module_from_spec(source)
    source.loader.exec_module(xpkg)
    config = {"rootfs": {"type": "layers", "diff_ids": []}, "history": [], "config": {"Env": [], "Labels": {}}}
    (folder / "beside.xpkg").write_bytes(xpkg.build(config, [], None, []))
    runtime, provider = load_manifests(ROOT / "deploy/xpkg/provider.yaml")
    provider["spec"]["package"] = crossplane.registry.add_archive("trimtab/provider:v1.0.0", folder / "beside.xpkg")
    crossplane.apply([runtime, provider])
    return config["config"]["Entrypoint"]


def is_healthy(kube, name):
    return kube.condition(kube.get(PROVIDER, name), "Healthy").get("status") == "True"


def conversion(kube):
    return kube.get(CRD, SCHEDULES)["spec"]["conversion"]["webhook"]["clientConfig"]


def revisions(kube):
    return kube.list(REVISION, labels=f"pkg.crossplane.io/package={SNS}")


def wait_refused(crossplane):
    def is_refused(revision):
        return "cannot establish control" in json.dumps(revision.get("status", {}).get("conditions"))

    crossplane.wait_until(lambda: any(map(is_refused, revisions(crossplane.kube))), "a new revision was refused")


def wait_collected(kube):
    """Until the garbage collector has come to an orphan that is newer than all that went before."""
    owner = {"apiVersion": "pkg.crossplane.io/v1", "kind": "Provider", "name": "gone", "uid": "0"}
    head = {"name": "orphan", "namespace": NAMESPACE, "ownerReferences": [owner]}
    orphan = kube.apply({"apiVersion": "v1", "kind": "ConfigMap", "metadata": head})
    wait_for(lambda: not kube.get(orphan), 90)


@pytest.fixture
def cluster(tmp_path_factory):
    with rig.Cluster(tmp_path_factory.mktemp("cluster")) as cluster:
        yield cluster


@pytest.fixture
def pods(kube, aws):
    return switching.Pods(kube, aws)


@pytest.fixture
def crossplane(cluster, kube, pods, build):
    activations = ("*.aws.upbound.io", "topics.sns.aws.m.upbound.io")
    with (
        Crossplane(cluster, build, activations=activations) as crossplane,
        switching.controllers(cluster, "garbage-collector-controller"),
        switching.repeating(pods.tick),
    ):
        for service in ("", "sns", "sqs", "scheduler"):
            name = f"provider-aws-{service}" if service else FAMILY
            crossplane.install(name, publish(crossplane, service))
            crossplane.wait_until(lambda name=name: is_healthy(kube, name), f"{name} was healthy")
        yield crossplane


@each_build()
def test_a_package_is_switched_given_back_and_removed(
    cluster, kube, aws, crossplane, pods, new_trimtab, build, tmp_path
):
    kinds = ["sns", "sqs", "scheduler"]
    group = new_trimtab(kinds=",".join(kinds))
    switch = switching.Command(group, tmp_path)
    wait_for(lambda: kube.get(CRD, TOPICS) and kube.get(CRD, QUEUES) and kube.get(CRD, SCHEDULES))
    cluster.grant(rig.helm.render(kinds=kinds, beside=True))
    assert install_trimtabs_package(crossplane, tmp_path) == ["trimtab", "run", "--install-crds", "--beside"]
    crossplane.wait_until(lambda: is_healthy(kube, "trimtab"), "trimtab's package was healthy beside the family's")
    group.configure()
    switching.leave_objects(kube, aws, pods)
    identities = switching.identities(kube)
    switching.start_beside(group, kinds)
    wait_for(lambda: switch.review()["rights"]["trimtab"] == [])

    report = switch("-o", "json")
    assert report.returncode == 2, report.stdout + report.stderr
    reviews = json.loads(report.stdout)["packages"]
    assert {each["service"]: each["obstacles"] for each in reviews} == {"scheduler": [], "sns": [], "sqs": []}
    assert switching.identities(kube) == identities, "trimtab made a CRD that would start a controller of upstream's"

    # A service with two shapes, whose conversion changes hands. It stays trimtab's while sns comes and goes.
    assert switch("--apply", "scheduler").returncode == 0
    assert "url" in conversion(kube)

    assert switch.limp("--apply", "sns") > 10
    switching.assert_taken_over(kube, aws, pods)
    [account] = [
        each["spec"]["template"]["spec"]["serviceAccountName"]
        for each in kube.list("Deployment", NAMESPACE)
        if each["metadata"]["name"].startswith("provider-aws-sqs")
    ]
    resolver = Kube(cluster.url, cluster.ca.certificate, cluster.service_account_token(account))
    assert resolver.get(TOPIC, "events")["status"]["atProvider"]["arn"] == pods.topic, "upstream can refer to it"

    assert switch.limp("--back", "sns") > 10
    assert pods.alive()
    assert kube.get(CRD, TOPICS)["spec"]["conversion"]["webhook"]["clientConfig"]["service"]["name"] == SNS
    assert [ref["name"] for ref in kube.get(CRD, TOPICS)["metadata"]["ownerReferences"] if ref.get("controller")] == [
        revisions(kube)[0]["metadata"]["name"]
    ]
    assert "url" in conversion(kube)
    assert switch("--back", "scheduler").returncode == 0
    assert conversion(kube)["service"]["name"] == "provider-aws-scheduler"
    crossplane.wait_until(lambda: is_healthy(kube, SNS), "upstream was healthy again")

    assert switch("--apply", "sns").returncode == 0
    switching.assert_taken_over(kube, aws, pods)

    # Neither a restart of either, nor an upgrade, even with the Provider's pause lifted, brings upstream back.
    group.stop()
    crossplane.stop()
    kube.patch(PROVIDER, SNS, {"spec": {"package": publish(crossplane, "sns", "v1.1.0")}})
    kube.patch(PROVIDER, SNS, {"metadata": {"annotations": {"crossplane.io/paused": None}}})
    crossplane.start()
    if build.major == 2:
        kube.patch(MRD, DORMANT, {"spec": {"state": "Active"}})
    group.start(wait=False)
    wait_refused(crossplane)
    aws.client("sns").set_topic_attributes(TopicArn=pods.topic, AttributeName="DisplayName", AttributeValue="drift")
    switching.assert_taken_over(kube, aws, pods)
    wait_for(lambda: switching.categories_of(kube, DORMANT) & OURS)

    kube.delete(PROVIDER, SNS)
    wait_for(lambda: all("deletionTimestamp" in each["metadata"] for each in revisions(kube)), 90)
    for revision in revisions(kube):
        if "crossplane.io/paused" in revision["metadata"]["annotations"]:
            kube.patch(revision, {"metadata": {"annotations": {"crossplane.io/paused": None}}})
    wait_for(lambda: not revisions(kube), 90)
    wait_collected(kube)
    crossplane.install(SNS, publish(crossplane, "sns", "v1.2.0"))
    wait_refused(crossplane)
    assert switching.identities(kube).items() >= identities.items()
    switching.assert_taken_over(kube, aws, pods)
