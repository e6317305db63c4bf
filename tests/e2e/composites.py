"""Composites without Crossplane: their kinds, what `crossplane render` prints, and what Crossplane would apply."""

import copy

from rig import wait_for
from rig.kube import ApiError

RESOURCE_NAME = "crossplane.io/composition-resource-name"
SIBLING = {"matchControllerRef": True}


def serve_kinds(kube, group, scope="Cluster", **categories):
    """Installs a CRD for each kind, and waits until discovery has them."""
    schema = {"openAPIV3Schema": {"type": "object"}}
    for kind, listed in categories.items():
        plural = f"{kind.lower()}s"
        spec = {"group": group, "scope": scope, "names": {"kind": kind, "plural": plural, "categories": listed}}
        spec["versions"] = [{"name": "v1", "served": True, "storage": True, "schema": schema}]
        head = {"apiVersion": "apiextensions.k8s.io/v1", "kind": "CustomResourceDefinition"}
        kube.apply(head | {"metadata": {"name": f"{plural}.{group}"}, "spec": spec})

    def discovered():
        try:
            return {resource["kind"] for resource in kube.request("GET", f"/apis/{group}/v1")["resources"]}
        except ApiError:
            return set()

    wait_for(lambda: discovered() >= set(categories))


def _marked(composite, name, resource, uid):
    own = composite["metadata"]
    root = own.get("labels", {}).get("crossplane.io/composite", own["name"])
    owner = {"apiVersion": composite["apiVersion"], "kind": composite["kind"], "name": own["name"], "uid": uid}
    written = resource.get("metadata", {})
    metadata = {
        "generateName": f"{root}-",
        "annotations": written.get("annotations", {}) | {RESOURCE_NAME: name},
        "labels": written.get("labels", {}) | {"crossplane.io/composite": root},
        "ownerReferences": [owner | {"controller": True, "blockOwnerDeletion": True}],
    }
    if "namespace" in own:
        metadata["namespace"] = own["namespace"]
    return copy.deepcopy(resource) | {"metadata": metadata}


def render(composite, resources):
    """The documents of Crossplane 1.20 to 2.2, for resources by their names in the Composition."""
    ready = {"type": "Ready", "status": "False", "reason": "Creating", "lastTransitionTime": "2024-01-01T00:00:00Z"}
    head = composite | {"status": {"conditions": [ready]}}
    return [head, *(_marked(composite, name, resources[name], "") for name in sorted(resources))]


def composed(composite, resources):
    """What Crossplane would apply. The composite has a UID, whose start ends each name."""
    uid = composite["metadata"]["uid"]
    objects = [_marked(composite, name, resource, uid) for name, resource in resources.items()]
    for name, obj in zip(resources, objects, strict=True):
        obj["metadata"]["name"] = f"{obj['metadata']['generateName']}{name}-{uid[:5]}"
    return objects
