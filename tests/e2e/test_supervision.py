"""`trimtab run` as a supervisor, over stand-in stages that misbehave on request."""

import json
import os
import shutil
import signal
import sys
from datetime import datetime
from pathlib import Path

import pytest

from rig import wait_for
from rig.process import Process
from rig.product import SANITIZER_REPORT, STAGES, default_bin

STAND_IN = """#!{python} -IS
import json, os, signal, sys

def say(msg, **fields):
    os.write(2, (json.dumps(dict(msg=msg, name="{name}", pid=str(os.getpid()), **fields)) + "\\n").encode())

blocked = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGTERM])
{at_start}
say("up", arguments=sys.argv[1:], blocked=sorted(blocked))
signal.sigwait([signal.SIGTERM])
say("told")
{at_stop}
say("down")
"""


class Group:
    def __init__(self, folder):
        self.folder = folder
        self.process = None
        shutil.copy(default_bin() / "trimtab", folder)
        for name in STAGES:
            self.script(name)

    def script(self, name, at_start="", at_stop=""):
        path = self.folder / f"trimtab-{name}"
        path.write_text(STAND_IN.format(python=sys.executable, name=name, at_start=at_start, at_stop=at_stop))
        path.chmod(0o755)

    def start(self, *flags, stages=5):
        argv = [self.folder / "trimtab", "run", "--state-dir", self.folder / "state", *flags]
        self.process = Process(argv, self.folder / "log")
        self.wait_logs("up", stages)

    def logs(self, msg=None, name=None):
        whole_lines = (self.folder / "log").read_text().split("\n")[:-1]
        return [r for r in map(json.loads, whole_lines) if msg in (None, r["msg"]) and name in (None, r.get("name"))]

    def wait_logs(self, msg, count=1, name=None):
        wait_for(lambda: len(self.logs(msg, name)) >= count, what=lambda: f"{count} of {msg}:\n{self.process.tail()}")
        return self.logs(msg, name)

    def pid(self, name):
        return int(self.logs("up", name)[-1]["pid"])

    def wait_exit(self):
        wait_for(lambda: self.process.status is not None, what="trimtab to exit")
        return self.process.status

    def survivors(self):
        return [record["pid"] for record in self.logs("stage started") if state(record["pid"]) not in ("", "Z")]


def state(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0]
    except OSError:
        return ""


@pytest.fixture
def group(tmp_path):
    group = Group(tmp_path)
    yield group
    group.process.stop()
    assert not SANITIZER_REPORT.search(group.process.tail(200))


def test_each_stage_gets_its_own_flags_and_no_blocked_signal(group):
    group.start("--executors", "3", "--poll", "2s", stages=6)
    assert len(group.logs("up", "executor")) == 3
    assert [record["name"] for record in group.logs("up") if "--poll=2000ms" in record["arguments"]] == ["planner"]
    assert [record["blocked"] for record in group.logs("up")] == [[]] * 6


def test_ctrl_c_stops_the_stages_in_order(group):
    group.start()
    os.killpg(group.process.pid, signal.SIGINT)
    assert group.wait_exit() == 0
    order = [record["name"] for record in group.logs() if record["msg"] in ("told", "down")]
    assert order[:2] == ["planner"] * 2
    assert sorted(order[2:-2]) == ["executor"] * 4 + ["resolver"] * 2
    assert order[-2:] == ["watcher"] * 2


def test_a_frozen_stage_is_woken_to_stop(group):
    group.start()
    os.kill(group.pid("resolver"), signal.SIGSTOP)
    wait_for(lambda: state(group.pid("resolver")) == "T")
    assert group.process.stop(signal.SIGTERM) == 0


@pytest.mark.parametrize("name", STAGES)
def test_a_stage_that_dies_is_started_again(group, name):
    group.start()
    victim = group.pid(name)
    os.kill(victim, signal.SIGKILL)
    assert group.wait_logs("up", 6)[-1]["name"] == name
    [death] = group.logs("stage died")
    assert (death["name"], death["pid"], death["how"]) == (name, str(victim), "signal 9 (Killed)")
    assert group.process.stop(signal.SIGTERM) == 0


def test_a_stage_that_keeps_dying_is_started_ever_more_slowly(group):
    group.script("resolver", at_start="sys.exit(1)")
    group.start(stages=4)
    start = group.wait_logs("stage started", 7, "resolver")[6]
    death = group.logs("stage died", "resolver")[5]
    assert (datetime.fromisoformat(start["time"]) - datetime.fromisoformat(death["time"])).total_seconds() > 0.7


def test_a_stage_that_cannot_start_ends_the_group(group):
    group.script("planner", at_start="sys.exit(2)")
    group.start(stages=0)
    assert group.wait_exit() == 2
    assert [record["name"] for record in group.logs("stage cannot start")] == ["planner"]
    assert group.survivors() == []


def test_a_stage_that_once_started_is_tried_again_when_it_cannot(group):
    group.start()
    group.script("planner", at_start="sys.exit(2)")
    os.kill(group.pid("planner"), signal.SIGKILL)
    assert group.wait_logs("stage died", 3)[-1]["how"] == "exit status 2"


def test_a_missing_stage_is_named_before_any_is_started(group):
    (group.folder / "trimtab-executor").unlink()
    group.start(stages=0)
    assert group.wait_exit() == 2
    assert "trimtab-executor: No such file" in group.logs("cannot start")[0]["error"]
    assert group.logs("stage started") == []


def test_a_stage_that_stops_badly_fails_the_run(group):
    group.script("resolver", at_stop="sys.exit(23)")
    group.start()
    assert group.process.stop(signal.SIGTERM) == 1
    assert group.logs("down", "watcher")


def test_a_stage_that_will_not_stop_is_killed_and_the_rest_stop(group):
    group.script("planner", at_stop="signal.pause()")
    group.start("--call-timeout", "100ms")
    assert group.process.stop(signal.SIGTERM) == 1
    assert group.logs("stage did not stop in time", "planner")
    assert len(group.logs("down")) == 4


def test_a_second_signal_kills_the_stages(group):
    group.script("planner", at_stop="signal.pause()")
    group.start()
    os.kill(group.process.pid, signal.SIGTERM)
    group.wait_logs("told")
    assert group.process.stop(signal.SIGTERM) == 1
    assert len(group.logs("stage killed")) == 5
    assert group.survivors() == []


def test_the_stages_die_with_their_supervisor(group):
    group.start()
    assert len(group.survivors()) == 5
    os.kill(group.process.pid, signal.SIGKILL)
    wait_for(lambda: not group.survivors(), what="the stages to end")
