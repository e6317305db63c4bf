"""The example compositions under a real Crossplane v1.

CROSSPLANE_DIR names a source tree of Crossplane, with the program `crossplane` built at its top.
"""

import contextlib
import os
from pathlib import Path

import pytest

import rig
from e2e.shorthand import configure_classic
from rig import load_manifests, pki, wait_for
from rig.cluster import NAMESPACE
from rig.inventory import inventory
from rig.kube import UnknownKindError
from rig.managed import EXAMPLES
from rig.process import Process, clean_environment

SOURCE = Path(os.environ.get("CROSSPLANE_DIR", ""))
pytestmark = [
    pytest.mark.skipif("CROSSPLANE_DIR" not in os.environ, reason="CROSSPLANE_DIR names no build of Crossplane"),
    pytest.mark.kinds("ec2.aws.upbound.io", "elbv2.aws.upbound.io", "ec2.aws.crossplane.io"),
]


@pytest.fixture
def cluster(tmp_path):
    """One of its own, since Crossplane's objects outlast the usual cleaning."""
    with rig.Cluster(tmp_path / "c") as cluster:
        yield cluster


@pytest.fixture
def compose(cluster, kube, trimtab, tmp_path):
    crds = load_manifests(sorted((SOURCE / "cluster/crds").glob("*.yaml")))
    kube.wait_established(kube.apply(crds))
    pki.Authority(tmp_path).client("tls")
    argv = [SOURCE / "crossplane", "core", "start", "--namespace", NAMESPACE, "--webhook-enabled=false"]
    argv += ["--tls-client-certs-dir", tmp_path, "--xpkg-cache-dir", tmp_path / "cache", "--poll-interval", "2s"]
    argv += ["--metrics-port", 0, "--health-probe-port", 0]
    env = clean_environment() | {"KUBECONFIG": str(cluster.kubeconfig("admin"))}
    crossplane = Process(argv, tmp_path / "crossplane.log", env)

    def apply(obj):
        with contextlib.suppress(UnknownKindError):
            return kube.apply(obj)

    def compose(manifests):
        *definitions, composite = load_manifests(manifests)
        kube.apply(definitions)
        crossplane.wait_until(lambda: apply(composite), "it served the composite's kind")
        cluster.start_garbage_collector()
        return composite

    yield compose
    crossplane.stop()


def test_the_stack_is_ready_silent_and_deleted_whole(compose, kube, aws, wait_quiet, assert_quiet):
    composite = kube.wait_ready(compose(EXAMPLES / "composition-stack.yaml"), timeout=180)
    parts = [ref | {"metadata": {"name": ref["name"]}} for ref in composite["spec"]["resourceRefs"]]
    assert {"Instance", "LB", "DefaultRouteTable"} <= {part["kind"] for part in parts}
    wait_quiet(3)
    assert_quiet(8)
    kube.delete(composite)
    kube.wait_gone([composite, parts], timeout=180)
    assert inventory(aws) == {}
    assert aws.client("elbv2").describe_load_balancers()["LoadBalancers"] == []


def test_a_patch_of_all_annotations_creates_one_group(compose, kube, aws, wait_quiet, assert_quiet):
    configure_classic(kube, aws)
    claim = kube.wait_ready(compose(EXAMPLES / "composition-annotations.yaml"), timeout=180)
    wait_quiet(3)
    assert_quiet(8)
    assert len(aws.calls("CreateSecurityGroup")) == len(inventory(aws)["SecurityGroup"]) == 1
    kube.delete(claim)
    wait_for(lambda: not kube.list("SecurityGroup.ec2.aws.crossplane.io"), timeout=180)
    assert inventory(aws) == {}
