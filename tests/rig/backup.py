"""A backup of a cluster, the loss of that cluster, and a restore.

saved = backup.save(cluster)    # provider objects, ProviderConfigs and Secrets
backup.lose(trimtab)            # stops it; the objects and the journal are gone, and AWS is as it was
backup.restore(kube, saved)     # or any part of the list, in any order, before or after the start
trimtab.start()
"""

import shutil
from collections.abc import Iterable

from rig import cleanup
from rig.cluster import Cluster
from rig.kube import ApiError, Kube
from rig.product import Trimtab

KEPT_METADATA = ("name", "namespace", "labels", "annotations", "finalizers", "ownerReferences")


def stored(cluster: Cluster) -> list[dict]:
    """Every Secret and provider object, whole and at its storage version, but for the ProviderConfigUsages."""
    kube = cluster.kube
    found = [secret for secret in kube.list("Secret") if secret["metadata"]["namespace"] != "kube-system"]
    for name in sorted(cluster.stored_resources()):
        if name.endswith(cleanup.PROVIDER_GROUPS) and not name.startswith("providerconfigusages."):
            found += kube.request("GET", cleanup.stored_resource(kube, name).path())["items"]
    return found


def manifest(obj: dict) -> dict:
    """The object with no UID, status or managedFields. Owner references stay, and so name UIDs that are gone."""
    metadata = {member: value for member, value in obj["metadata"].items() if member in KEPT_METADATA}
    return {member: value for member, value in obj.items() if member != "status"} | {"metadata": metadata}


def save(cluster: Cluster) -> list[dict]:
    """Manifests, Secrets first. Objects that are being deleted are left out."""
    return [manifest(obj) for obj in stored(cluster) if "deletionTimestamp" not in obj["metadata"]]


def lose(trimtab: Trimtab) -> None:
    """Stops the group, and removes its state folder and every provider object, Secret, event and Lease."""
    trimtab.stop()
    shutil.rmtree(trimtab.state_dir)
    cleanup.clean(trimtab.cluster)


def restore(kube: Kube, saved: Iterable[dict], *, owned: bool = False) -> None:
    """Creates these in turn, and leaves alone any that is there already, as restoring tools do.

    They end with no managedFields, or if `owned` with one entry that gives every field to the manager "restore".
    """
    for obj in saved:
        try:
            kube.create(obj, manager="restore")
        except ApiError as error:
            if error.status != 409:
                raise
            continue
        if not owned:
            kube.patch(obj, {"metadata": {"managedFields": [{}]}}, manager="restore")
