"""`make demo` and `make bench`, each of which checks its own results, run to their end."""

import re
import signal
import sys
from pathlib import Path

import pytest

from rig import wait_for
from rig.process import ROOT, Process, clean_environment
from rig.product import NETWORK_KINDS


@pytest.fixture
def run(tmp_path):
    started = []

    def start(*args):
        env = clean_environment() | {"PYTHONPATH": str(ROOT / "tests")}
        started.append(Process([sys.executable, "-m", *args], tmp_path / "output", env))
        return started[-1]

    yield start
    for process in started:
        process.stop(signal.SIGTERM)


def output_of(process):
    wait_for(lambda: process.status is not None, timeout=180, what=process.tail)
    assert process.status == 0, process.tail(80)
    return process.log.read_text()


def test_the_demo_shows_every_object_ready_and_deletes_them(run):
    output = output_of(run("demo"))
    assert len(re.findall(r"/\S+ +True +True ", output)) == 20
    assert re.search(r"Synced: create failed: sg-\w+ already exists and is not this object's", output)
    assert re.search(r"ModifySecurityGroupRules +drift .* arn:aws:sts::\d+:assumed-role/admin/console ", output)
    assert "(drift: it will not be corrected)" in output
    assert "Synced=False: the delete waits" in output
    assert 'no longer rendered as "routes" of XNetwork/lab' in output
    assert "nothing is left" in output


@pytest.mark.full
def test_the_demo_can_be_kept_until_ctrl_c(run):
    demo = run("demo", "--keep")
    demo.wait_until(lambda: "Press Ctrl-C" in demo.log.read_text(), "it was ready", timeout=180)
    kubeconfig = Path(re.search(r"KUBECONFIG=(\S+)", demo.log.read_text())[1])
    assert kubeconfig.exists()
    assert demo.stop(signal.SIGINT) == 0, demo.tail()
    assert not kubeconfig.parent.exists()


@pytest.mark.full
def test_the_benchmark_reports_its_figures(run):
    output = output_of(run("bench", "--networks", "1", "--no-baseline", "--kinds", NETWORK_KINDS))
    assert re.search(r"per drift sweep \| [1-9]", output)
    assert re.search(r"floor is \d", output)
