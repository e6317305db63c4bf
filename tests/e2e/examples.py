"""What every example must do."""

from rig import Trimtab, load_manifests, quiet
from rig.managed import EXAMPLES
from rig.provider_config import provider_config


def kinds_of(objects: list[dict]) -> str:
    groups = {(obj["kind"], obj["apiVersion"].partition("/")[0]) for obj in objects}
    return ",".join(sorted(f"{kind}.{group}" for kind, group in groups if ".aws." in group))


def lives_cleanly(trimtab: Trimtab, name: str, while_ready=lambda objects: None) -> None:
    """Starts the group. The example converges, stays silent, and is deleted in one go."""
    kube, objects = trimtab.cluster.kube, load_manifests([EXAMPLES / f"{name}.yaml"])
    trimtab.start(kinds=kinds_of(objects), poll="2s")
    if ".aws.crossplane.io" in kinds_of(objects):
        kube.apply(provider_config(trimtab.aws.url) | {"apiVersion": "aws.crossplane.io/v1beta1"})
    kube.apply(objects)
    ready = kube.wait_ready([obj for obj in objects if ".aws." in obj["apiVersion"]], timeout=120)
    quiet.wait_quiet(trimtab)
    quiet.assert_quiet(trimtab, polls=2)
    while_ready(ready)
    kube.delete(objects)
    kube.wait_gone(objects, timeout=120)
