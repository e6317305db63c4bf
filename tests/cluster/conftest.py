"""`make cluster` gives each file of tests a sandbox, and so a cluster and an AWS, of its own."""

import os
from pathlib import Path

import pytest

import rig
from cluster.node import Node
from cluster.sandbox import NODE

NODE_KEY = pytest.StashKey[Node]()


@pytest.fixture(scope="session")
def cluster(request):
    """Unlike the rig's, it is not emptied between tests."""
    with Node(Path(os.environ["CLUSTER_LOGS"])) as node:
        request.config.stash[NODE_KEY] = node
        yield node


@pytest.fixture(scope="session")
def kube(cluster):
    return cluster.kube


@pytest.fixture(scope="session")
def aws():
    with rig.Front(NODE) as front:
        yield front
        assert not front.crashes


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item, call):
    report = yield
    if report.failed and call.when != "teardown" and (node := item.config.stash.get(NODE_KEY, None)):
        report.sections.append(("pods", node.report()))
    return report
