"""What the stages do for the sake of a pod, a Service and a package manager."""

import contextlib
import signal
from http.client import HTTPConnection

import pytest

import rig
from e2e.shorthand import ready, vpc, vpcs
from rig import Pod, wait_for
from rig.cluster import NAMESPACE
from rig.managed import external_name
from rig.process import Port
from rig.relay import Relay


def test_a_write_is_finished_when_every_container_is_stopped_at_once(kube, aws, new_trimtab):
    pod = new_trimtab(Pod, linger="25s", executors=1).start()
    with aws.hold("CreateVpc") as held:
        obj = kube.apply(vpc("main", enableDnsHostnames=False))
        held.wait()
        for stage in ("watcher", "executor", "planner", "resolver"):
            pod.send(stage, signal.SIGTERM)
        wait_for(lambda: "resolver" in pod.dead())
        held.release()
        wait_for(lambda: len(pod.dead()) == 4, what="the others to follow the planner")
    assert external_name(kube.get(obj)) in str(vpcs(aws))
    assert "holderIdentity" not in kube.get("Lease", "trimtab", NAMESPACE)["spec"]


def test_executors_behind_one_address_follow_the_leader(kube, new_trimtab):
    with contextlib.closing(Port()) as one, contextlib.closing(Port()) as two, Relay(two.number, one.number) as service:
        leader, standby = new_trimtab(Pod), new_trimtab(Pod)
        assert leader.command("keys", leader.folder / "k").returncode == 0
        keys = {"secret_key": leader.folder / "k.key", "peer_keys": leader.folder / "k.pub"}
        leader.start(executors=0, executor_bind_address=one.address, **keys)
        standby.start(wait=False, executors=0, executor_bind_address=two.address, **keys)
        wait_for(lambda: standby.logs("standing by") and standby.fetch("health", "/readyz")[0] == 200)
        standby.join(planner_address=service.address, executor_probe_addr="127.0.0.1:0", **keys)
        ready(kube, vpc("first"))
        assert not standby.logs("executor joined")

        leader.stop()
        ready(kube, vpc("second"))
        [listening] = standby.logs("listening", serves="executor health")
        with contextlib.closing(HTTPConnection(listening["address"])) as probe:
            probe.request("GET", "/healthz")
            assert probe.getresponse().status == 200


def test_a_group_that_loses_the_lease_sends_its_executors_away(kube, new_trimtab):
    with contextlib.closing(Port()) as port:
        pod = new_trimtab(Pod, call_timeout="2s")
        assert pod.command("keys", pod.folder / "k").returncode == 0
        keys = {"secret_key": pod.folder / "k.key", "peer_keys": pod.folder / "k.pub"}
        pod.start(executors=0, executor_bind_address=port.address, **keys)
        pod.join(planner_address=port.address, **keys)
        wait_for(lambda: pod.logs("executor joined"))
        kube.patch("Lease", "trimtab", {"spec": {"holderIdentity": "another"}}, namespace=NAMESPACE)
        wait_for(lambda: pod.logs("no longer admitting executors") and pod.logs("session ended", stage="executor"))
        kube.patch("Lease", "trimtab", {"spec": {"holderIdentity": None}}, namespace=NAMESPACE)
        ready(kube, vpc("main"))


class TestSafeStart:
    @pytest.fixture
    def cluster(self, tmp_path):
        with rig.Cluster(tmp_path / "c") as cluster:
            yield cluster

    def test_inactive_kinds_cost_one_request_and_start_when_activated(self, cluster, kube, new_trimtab):
        group = new_trimtab(kinds="aws.upbound.io", install_crds=None)
        crds = {crd["metadata"]["name"]: crd for crd in group.crds()}
        kube.wait_established(kube.apply([crd for name, crd in crds.items() if name.startswith("providerconfig")]))
        group.start()
        wait_for(lambda: len(group.logs("cannot list a kind")) == len(crds) - 2)
        assert group.fetch("health", "/readyz")[0] == 200

        cluster.audit.forget()
        wait_for(lambda: sum(request.status == 304 for request in cluster.audit.requests()) >= 2)
        assert [request for request in cluster.audit.requests() if request.status == 404] == []
        kube.wait_established(kube.apply(crds["vpcs.ec2.aws.upbound.io"]))
        ready(kube, vpc("main"))
