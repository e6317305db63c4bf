"""A sandbox inside the tests' own, which plays the machine."""

import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from cluster import sandbox
from rig import wait_for

MESS = """
ip link add left type veth peer name behind
iptables -A INPUT -j DROP
echo 1 >/proc/sys/net/ipv4/ip_forward
touch /var/lib/left-behind
for group in /sys/fs/cgroup/memory /sys/fs/cgroup; do [ -e $group/cgroup.procs ] && mkdir -p $group/kubepods/pod; done
setsid sleep 4321 &
echo made; wait
"""


def output(*argv):
    return subprocess.run(argv, capture_output=True, text=True, check=False).stdout


def machine():
    return {
        "links": output("ip", "-brief", "link"),
        "firewall": output("iptables", "-S"),
        "forwarding": Path("/proc/sys/net/ipv4/ip_forward").read_text(),
        "mounts": Path("/proc/self/mountinfo").read_text(),
        "files": os.listdir("/var/lib"),
        "cgroups": sorted(folder for folder, _, _ in os.walk(sandbox.CGROUPS)),
        "processes": output("pgrep", "--full", "sleep 4321"),
    }


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGKILL], ids=lambda number: number.name)
def test_nothing_outlives_its_caller(number):
    before = machine()
    code = f"from cluster import sandbox; sandbox.run(['sh', '-c', {MESS!r}])"
    with subprocess.Popen([sys.executable, "-c", code], stdout=subprocess.PIPE, start_new_session=True) as caller:
        assert caller.stdout.readline() == b"made\n"
        assert {name for name, value in machine().items() if value != before[name]} == {"cgroups", "processes"}
        os.killpg(caller.pid, number)
    wait_for(lambda: machine() == before, what=lambda: f"{before}, not {machine()}")


def test_it_has_no_way_out_and_cannot_tune_the_kernel():
    assert output("ip", "-brief", "route", "show", "default") == ""
    assert "link-netnsid" not in output("ip", "link"), "no link has its other end elsewhere"
    assert not os.access("/proc/sys/vm/swappiness", os.W_OK)
    assert os.access("/proc/sys/net/ipv4/ip_forward", os.W_OK)
