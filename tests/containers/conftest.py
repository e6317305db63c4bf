"""`make pod` builds the image and the package, and names them in IMAGE and XPKG."""

import os

import pytest

import rig
from containers.kubelet import Running


@pytest.fixture
def cluster(tmp_path):
    with rig.Cluster(tmp_path / "c", rights=False) as cluster:
        yield cluster


@pytest.fixture
def kubelet(cluster, tmp_path):
    started = []

    def start(owner, image=os.environ["IMAGE"]):
        started.append(Running(cluster, owner, tmp_path, image))
        return started[-1]

    yield start
    for pod in started:
        print(pod.logs()[-6000:])
        pod.remove()
