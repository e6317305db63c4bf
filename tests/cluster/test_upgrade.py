"""`helm upgrade` from the previous release's chart and image."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from cluster import images, release
from cluster.node import restarts
from rig import ApiError, wait_for
from rig.managed import EXAMPLES, edit, external_name

pytestmark = pytest.mark.skipif(
    not (images.BUILT / f"{release.PREVIOUS}.tar").exists(), reason=f"this checkout lacks the commit {release.PREVIOUS}"
)


def test_a_rolling_upgrade_writes_nothing_to_aws(cluster, kube, aws):
    def wait_for_polls():
        reads = len(aws.calls("DescribeDBInstances"))
        wait_for(lambda: len(aws.calls("DescribeDBInstances")) >= reads + 3, 120)

    release.install(cluster, aws, release.PREVIOUS, poll="5s")
    before = kube.wait_ready(kube.apply(EXAMPLES / "platform.yaml"), 300)
    [old] = cluster.wait_rollout("trimtab")
    wait_for_polls()
    aws.forget_calls()

    def upgrade():
        release.upgrade(cluster)
        return cluster.wait_rollout("trimtab")

    failures = []

    def convert():
        """The Service still leads to a pod that has stopped, until the kubelet has reported that."""
        existed = kube.get(old)
        try:
            kube.request("GET", "/apis/eks.aws.upbound.io/v1beta1/clusters/platform")
        except ApiError as error:
            now = kube.get(old)
            if not existed or (now and "deletionTimestamp" not in now["metadata"]):
                failures.append(error.message)

    with ThreadPoolExecutor(1) as thread:
        rollout = thread.submit(upgrade)
        wait_for(lambda: convert() or rollout.done(), 600)
        [new] = rollout.result()
    assert [release.PREVIOUS in pod["spec"]["containers"][0]["image"] for pod in (old, new)] == [True, False]

    wait_for_polls()
    after = kube.wait_ready(before)
    assert aws.writes() == []
    assert [(external_name(obj), obj["spec"]) for obj in after] == [(external_name(obj), obj["spec"]) for obj in before]
    kube.wait_ready(kube.patch(before[0], edit(tags={"upgraded": "yes"})))
    assert [call.action for call in aws.writes()] == ["CreateTags"]
    assert not any(restarts(kube.get(new)).values())
    assert failures == []
