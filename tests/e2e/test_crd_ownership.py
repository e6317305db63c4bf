"""Whose CRDs `--install-crds` may replace. These tests delete CRDs, so they have a cluster of their own."""

import copy

import pytest

import rig
from e2e.in_cluster import as_pod
from rig import wait_for
from rig.cleanup import CRD
from rig.product import default_bin, definitions

PLAIN, CONVERTED = "VPC.ec2.aws.upbound.io", "LBTargetGroup.elbv2.aws.upbound.io"
KINDS = f"{PLAIN},{CONVERTED}"
VPCS, GROUPS = "vpcs.ec2.aws.upbound.io", "lbtargetgroups.elbv2.aws.upbound.io"
LOOPBACK = {"url": "https://127.0.0.1:9/convert"}
REVISION = {"apiVersion": "pkg.crossplane.io/v1", "kind": "ProviderRevision", "name": "provider-aws-ec2-1", "uid": "1"}

pytestmark = pytest.mark.kinds(KINDS)


@pytest.fixture(scope="module")
def own_cluster(tmp_path_factory):
    with rig.Cluster(tmp_path_factory.mktemp("cluster")) as cluster:
        yield cluster


@pytest.fixture
def cluster(own_cluster):
    yield own_cluster
    kube = own_cluster.kube
    kube.delete(kube.list(CRD) + kube.list("Lease", rig.cluster.NAMESPACE))
    wait_for(lambda: not kube.list(CRD))


def crd(name, client=None):
    """trimtab's own definition, as `trimtab crds` prints it."""
    [found] = [copy.deepcopy(item) for item in definitions(default_bin(), KINDS) if item["metadata"]["name"] == name]
    if client:
        found["spec"]["conversion"]["webhook"]["clientConfig"] = client
    return found


def upstreams(name):
    found = crd(name)
    found["metadata"]["ownerReferences"] = [REVISION]
    found["spec"]["versions"][0]["schema"]["openAPIV3Schema"]["description"] = "Another provider's."
    return found


def webhook(kube):
    return kube.get(CRD, GROUPS)["spec"]["conversion"]["webhook"]["clientConfig"]


def installs(group, **flags):
    group.start(install_crds=True, configure=False, **flags).stop()


def refusal(group, **flags):
    """Checks that the group gives up with no write to a CRD, and returns what it found by the CRD's name."""
    cluster = group.cluster
    cluster.audit.forget()
    group.start(wait=False, install_crds=True, **flags)
    assert group.wait_exit() == 2
    assert [write for write in cluster.audit.writes() if write.resource == "customresourcedefinitions"] == []
    assert not any(lease["spec"].get("holderIdentity") for lease in cluster.kube.list("Lease", rig.cluster.NAMESPACE))
    advice = group.logs("cannot start")[-1]["error"]
    assert "--take-crds" in advice
    assert "takeCRDs" in advice
    return {record["name"]: record["found"] for record in group.logs("somebody else serves a CRD")}


def test_another_providers_crd_is_taken_only_on_request(kube, unstarted_trimtab):
    kube.apply(upstreams(VPCS), manager="crossplane")
    [(name, found)] = refusal(unstarted_trimtab).items()
    assert (name, "ProviderRevision provider-aws-ec2-1" in found) == (VPCS, True)
    assert len(kube.list(CRD)) == 1

    installs(unstarted_trimtab, take_crds=True)
    installs(unstarted_trimtab, take_crds=None)

    kube.apply(upstreams(VPCS), manager="crossplane")
    assert list(refusal(unstarted_trimtab)) == [VPCS]


def test_a_crd_that_was_applied_by_other_means_is_not_taken(kube, unstarted_trimtab):
    kube.apply(crd(VPCS), manager="argocd")
    assert "argocd" in refusal(unstarted_trimtab)[VPCS]


def test_a_package_of_the_same_schema_is_taken_once(kube, unstarted_trimtab):
    packaged = crd(GROUPS)
    packaged["metadata"]["ownerReferences"] = [REVISION]
    kube.apply(packaged, manager="crossplane")
    installs(unstarted_trimtab, take_crds=True)
    installs(unstarted_trimtab, take_crds=None)


def test_a_laptop_and_another_release_leave_a_pods_crds_alone(cluster, kube, new_trimtab, tmp_path):
    pod = as_pod(cluster, tmp_path)
    installs(new_trimtab(**pod))
    installs(new_trimtab(**pod))
    assert "crossplane-system/trimtab" in refusal(new_trimtab())[GROUPS]
    assert "crossplane-system/trimtab" in refusal(new_trimtab(kinds=PLAIN))[VPCS]
    assert list(refusal(new_trimtab(**pod, webhook_service="crossplane-system/second"))) == [GROUPS]
    installs(new_trimtab(**pod, webhook_service="crossplane-system/second", kinds=PLAIN))
    assert webhook(kube)["service"]["name"] == "trimtab"


def test_a_laptop_keeps_its_own_crds_and_leaves_another_laptops(new_trimtab):
    first = new_trimtab()
    installs(first)
    installs(first)
    assert str(first.state_dir) in refusal(new_trimtab())[GROUPS]


def test_unmarked_crds_of_trimtabs_belong_to_whom_their_conversion_names(cluster, kube, new_trimtab, tmp_path):
    pod = as_pod(cluster, tmp_path)
    kube.apply([crd(VPCS), crd(GROUPS, LOOPBACK)], manager="trimtab")
    assert LOOPBACK["url"] in refusal(new_trimtab(**pod))[GROUPS]
    installs(new_trimtab())

    kube.apply([crd(VPCS), crd(GROUPS)], manager="trimtab")
    assert list(refusal(new_trimtab())) == [GROUPS]
    installs(new_trimtab(**pod))
