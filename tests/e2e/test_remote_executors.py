"""Executors in other pods, which join the planner over TCP."""

import contextlib
import signal
import socket
import stat
import time

import pytest

from e2e.shorthand import binding, ready, vpc, vpcs
from rig import Pod, namespaces, wait_for
from rig.process import Port
from rig.relay import Relay


class Fleet:
    """A planner with no executor of its own, and the keys for some."""

    def __init__(self, pod, port):
        self.pod, self.port = pod, port
        for name in ("planner", "executor", "stranger"):
            assert pod.command("keys", pod.folder / name).returncode == 0
        self.allowed = pod.folder / "allowed"
        self.allow("executor")
        pod.flags |= {"secret_key": pod.folder / "planner.key", "peer_keys": self.allowed}
        pod.flags |= {"executors": 0, "executor_bind_address": port.address}

    def public(self, name):
        return (self.pod.folder / f"{name}.pub").read_text().strip()

    def allow(self, *names):
        """Writes the list as an editor on Windows would."""
        lines = ["\ufeff# who may join", "", *(f"{self.public(name)}  {name}" for name in names)]
        self.allowed.write_text("\r\n".join(lines))

    def start_executor(self, key="executor", planner="planner", address=None, prefix=()):
        keys = {"secret_key": self.pod.folder / f"{key}.key", "peer_keys": self.pod.folder / f"{planner}.pub"}
        return self.pod.join(prefix, planner_address=address or self.port.address, **keys)

    def joins(self):
        return len(self.pod.logs("executor joined"))

    def join(self, **options):
        before, executor = self.joins(), self.start_executor(**options)
        executor.wait_until(lambda: self.joins() > before, "it had joined")
        return executor


@pytest.fixture
def fleet(new_trimtab):
    with contextlib.closing(Port()) as port:
        yield Fleet(new_trimtab(Pod), port)


def created(aws):
    return len(aws.writes("CreateVpc"))


def test_keys_are_private_and_never_overwritten(fleet):
    secret = fleet.pod.folder / "planner.key"
    before = secret.read_text()
    again = fleet.pod.command("keys", fleet.pod.folder / "planner")
    assert (again.returncode, secret.read_text()) == (1, before)
    assert "File exists" in again.stderr
    assert stat.S_IMODE(secret.stat().st_mode) == 0o600
    assert fleet.public("planner") != fleet.public("executor")


@pytest.mark.parametrize(
    ("flags", "complaint"),
    [
        ({"secret_key": None, "peer_keys": None}, "TCP needs --secret-key and --peer-keys"),
        ({"secret_key": "executor.pub"}, "executor.pub, line 1: this is a public key"),
        ({"peer_keys": "planner.key"}, "planner.key, line 1: this is a secret key"),
        ({"peer_keys": "cut.pub"}, "cut.pub, line 2: this is not a key"),
        ({"peer_keys": "absent"}, "--peer-keys: cannot read"),
        ({"planner_address": "tcp://127.0.0.1:1"}, "is not an address such as"),
    ],
)
def test_a_wrong_key_file_or_address_is_explained(flags, complaint, fleet):
    folder = fleet.pod.folder
    (folder / "cut.pub").write_text("\n" + fleet.public("planner")[:-1])
    flags = {"planner_address": fleet.port.address, "secret_key": "executor.key", "peer_keys": "planner.pub"} | flags
    files = {name: flags[name] and folder / flags[name] for name in ("secret_key", "peer_keys")}
    assert fleet.pod.wait_failure(fleet.pod.join(**flags | files)) == 2
    assert complaint in fleet.pod.logs("cannot start")[0]["error"]
    assert "trimtab-secret-" not in fleet.pod.output()


def test_only_a_listed_key_joins(fleet, kube, aws):
    pod = fleet.pod.start()
    kube.apply(vpc())
    with socket.create_connection(("127.0.0.1", fleet.port.number), timeout=30) as plain:
        greeting = b"\xff" + bytes(8) + b"\x7f\x03\x01" + b"NULL".ljust(52, b"\0")
        plain.sendall(greeting + b"\x04\x1c\x05READY\x0bSocket-Type\0\0\0\x06DEALER")
        with contextlib.suppress(ConnectionResetError):
            assert len(plain.makefile("rb").read()) <= len(greeting), "the planner said more than its greeting"
    misled = fleet.start_executor(planner="stranger")
    fleet.start_executor(key="stranger")
    wait_for(lambda: len(pod.logs("cannot join")) == 2, what="both executors to complain")
    assert pod.logs("refused a key that is not in --peer-keys", key=fleet.public("stranger"))
    assert (fleet.joins(), aws.calls()) == (0, [])

    fleet.allow("executor", "stranger")
    kube.wait_ready(vpc())
    fleet.allow("executor")
    wait_for(lambda: pod.logs("session ended", reason="its key is no longer allowed"), what="the key's removal")
    assert (fleet.joins(), misled.status) == (1, None)


def test_executors_drain_and_die_without_losing_or_repeating_a_call(fleet, kube, aws):
    fleet.pod.start(call_timeout="25s")
    first = fleet.join()
    with aws.hold("CreateVpc") as hold:
        kube.apply(vpc("drained"))
        hold.wait()
        second = fleet.join()
        first.send(signal.SIGTERM)
        ready(kube, vpc("meanwhile"))
        assert first.status is None
    wait_for(lambda: first.status == 0, what="the drained executor to leave")
    kube.wait_ready(vpc("drained"))
    assert [call["outcome"] for call in fleet.pod.logs("called AWS", name="drained")] == ["ok"]

    with aws.hold("CreateVpc", executed=True) as hold:
        kube.apply(vpc("killed"))
        hold.wait()
        second.stop()
    fleet.join()
    kube.wait_ready(vpc("killed"))
    assert created(aws) == len(vpcs(aws)) == 3


def test_a_call_that_a_partition_delays_past_its_deadline_is_not_sent(fleet, kube, aws):
    pod = fleet.pod.start(poll="10m", call_timeout="3s", debug=True)
    with Relay(fleet.port.number) as relay:
        fleet.join(address=relay.address)
        ready(kube, vpc("before"))
        relay.partition()
        pod.passed()
        kube.apply(vpc("during"))
        wait_for(lambda: ("during", "CreateVpc", "journalled") in pod.passed(), what="the create to be dispatched")
        deadline = binding(kube.get(vpc("during")))["intent"]["deadline"]
        wait_for(lambda: time.time() * 1000 > deadline, what="the call's deadline")
        relay.heal()
        kube.wait_ready(vpc("during"))
    assert pod.logs("called AWS", name="during")[0]["outcome"] != "ok"
    assert created(aws) == len(vpcs(aws)) == 2
    assert len(relay.traffic) > 1000
    assert not any(word.encode() in relay.traffic for word in (aws.key.secret, "CreateVpc"))


@pytest.mark.skipif(not namespaces.available(), reason="this machine or user cannot make network namespaces")
def test_an_executor_in_another_namespace_with_another_clock_rides_out_a_partition(fleet, kube, aws, tmp_path):
    with namespaces.Cable(tmp_path) as cable, contextlib.closing(cable.far.call(aws.serve_also)):
        address = f"{namespaces.NEAR}:7400"
        fleet.pod.prefixes["planner"] = cable.near.prefix
        pod = fleet.pod.start(executor_bind_address=address)
        fleet.join(address=address, prefix=[*cable.far.prefix, "unshare", "--time", "--boottime", 86400])
        with aws.hold("CreateVpc", executed=True) as hold:
            kube.apply(vpc())
            hold.wait()
            cable.partition()
        wait_for(lambda: pod.logs("called AWS", action="CreateVpc", outcome="unknown"), what="the executor's loss")
        cable.heal()
        kube.wait_ready(vpc())
        pod.stop()
    assert fleet.joins() == 2
    assert created(aws) == len(vpcs(aws)) == 1
