"""A Kubernetes control plane, a strict AWS stand-in and a runner for trimtab, all on loopback. See README.md."""

from rig.cluster import Cluster
from rig.front import AwsError, Front, Key
from rig.kube import ApiError, Kube, load_manifests
from rig.pod import Pod
from rig.product import Trimtab
from rig.waiting import wait_for

__all__ = ["ApiError", "AwsError", "Cluster", "Front", "Key", "Kube", "Pod", "Trimtab", "load_manifests", "wait_for"]
