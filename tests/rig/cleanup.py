"""Returns a cluster to the state that a test expects. CRDs stay, as they are slow to install."""

from rig.cluster import Cluster
from rig.kube import ApiError, Kube, Resource

PROVIDER_GROUPS = (".upbound.io", ".aws.crossplane.io")
CRD = "CustomResourceDefinition"


def clean(cluster: Cluster) -> None:
    """Call it with trimtab stopped, or the finalizers come back."""
    cluster.start_apiserver()
    cluster.stop_garbage_collector()
    kube = cluster.kube
    for name in cluster.stored_resources():
        if name.endswith(PROVIDER_GROUPS):
            _purge(kube, stored_resource(kube, name))
    for kind in ("Secret", "Event", "Lease"):
        _purge(kube, kube.resource(kind))
    cluster.audit.forget()


def stored_resource(kube: Kube, name: str) -> Resource:
    """The storage version is the one that can be read with no conversion webhook running."""
    spec = kube.get(CRD, name)["spec"]
    version = next(version["name"] for version in spec["versions"] if version["storage"])
    names = spec["names"]
    return Resource(spec["group"], version, names["kind"], names["plural"], spec["scope"] == "Namespaced")


def _purge(kube: Kube, resource: Resource) -> None:
    found = [item["metadata"] for item in kube.request("GET", resource.path())["items"]]
    found = [metadata for metadata in found if metadata.get("namespace") != "kube-system"]
    for metadata in found:
        if metadata.get("finalizers"):
            _strip_finalizers(kube, resource.path(metadata.get("namespace"), metadata["name"]))
    for namespace in {metadata.get("namespace") for metadata in found}:
        kube.request("DELETE", resource.path(namespace))


def _strip_finalizers(kube: Kube, path: str) -> None:
    try:
        headers = {"Content-Type": "application/merge-patch+json"}
        kube.request("PATCH", path, {"metadata": {"finalizers": None}}, headers)
    except ApiError as error:
        if error.status != 404:
            raise
