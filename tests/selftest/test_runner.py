"""The runner's verdicts and the silence check, against a shell script that stands in for trimtab."""

import json
import os
import signal
import threading

import pytest

from rig import Kube, Trimtab, quiet

CRD = {
    "apiVersion": "apiextensions.k8s.io/v1",
    "kind": "CustomResourceDefinition",
    "metadata": {"name": "stubs.rig.test"},
    "spec": {
        "group": "rig.test",
        "scope": "Cluster",
        "names": {"kind": "Stub", "plural": "stubs"},
        "versions": [
            {"name": "v1", "served": True, "storage": True, "schema": {"openAPIV3Schema": {"type": "object"}}}
        ],
    },
}
STUB = f"""#!/bin/bash
[[ $1 == crds ]] && exec echo '{json.dumps(CRD)}'
trap 'echo "$LAST_WORDS" >&2; exit "${{STATUS:-0}}"' TERM
echo '{{"stage": "watcher", "msg": "installed the CRDs"}}' >&2
echo '{{"stage": "watcher", "msg": "leading"}}' >&2
echo '{{"stage": "planner", "msg": "started"}}' >&2
while :; do
    (exec -a trimtab-planner sleep 100) &
    wait $!
    echo '{{"stage": "planner", "msg": "stage died"}}' >&2
done
"""


@pytest.fixture
def stub(cluster, aws, tmp_path):
    (tmp_path / "trimtab").write_text(STUB)
    (tmp_path / "trimtab").chmod(0o755)

    def start(**env):
        group = Trimtab(cluster, aws, bin=tmp_path, env=env, poll="100ms")
        group.install_crds()
        return group.start(configure=False)

    return start


def test_a_stage_that_the_test_kills_is_excused_once(stub, wait_for):
    group = stub()
    killed = group.kill("planner")
    wait_for(lambda: group.logs("stage died") and group.pids("planner") not in ([], killed))
    assert not group.problems()
    os.kill(group.pids("planner")[0], signal.SIGKILL)
    wait_for(lambda: len(group.logs("stage died")) == 2)
    with pytest.raises(AssertionError, match="did not kill"):
        group.close()


@pytest.mark.parametrize(
    ("env", "verdict"),
    [
        ({"STATUS": "3"}, "exited with status 3"),
        ({"LAST_WORDS": "==7==ERROR: LeakSanitizer: detected memory leaks"}, "sanitizer report"),
        ({"LAST_WORDS": "a.c:1:2: runtime error: signed integer overflow"}, "sanitizer report"),
    ],
)
def test_a_bad_end_fails_the_test(stub, env, verdict):
    with pytest.raises(AssertionError, match=verdict):
        stub(**env).close()


def test_a_restart_waits_for_the_new_run(stub):
    with stub() as group:
        group.restart(configure=False)
        assert len(group.logs("leading")) == 2


@pytest.mark.parametrize("noise", [None, "aws", "kubernetes"])
def test_silence(stub, cluster, ec2, noise):
    kube = Kube(cluster.url, cluster.ca.certificate, cluster.tokens["trimtab"])
    done = threading.Event()
    metadata = {"name": "trimtab", "namespace": "crossplane-system"}
    lease = cluster.kube.apply({"apiVersion": "coordination.k8s.io/v1", "kind": "Lease", "metadata": metadata})

    def poll():
        while not done.wait(0.05):
            ec2.describe_vpcs()
            lease.update(kube.replace(lease))
            if noise == "aws":
                ec2.create_internet_gateway()
            if noise == "kubernetes":
                kube.apply({"apiVersion": "v1", "kind": "Secret", "metadata": {"name": "unchanged"}})

    poller = threading.Thread(target=poll)
    poller.start()
    try:
        with stub() as group:
            if noise:
                with pytest.raises(AssertionError, match="not quiet"):
                    quiet.assert_quiet(group)
            else:
                quiet.wait_quiet(group)
                quiet.assert_quiet(group)
    finally:
        done.set()
        poller.join()
