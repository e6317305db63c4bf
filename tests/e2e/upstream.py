"""Objects as provider-upjet-aws leaves them."""

from rig.managed import EXTERNAL_NAME, FINALIZER

LONG_AGO = "2025-01-01T00:00:00Z"
RESOLVER = "managed.crossplane.io/api-simple-reference-resolver"


def default_tags(obj):
    kind = f"{obj['kind']}.{obj['apiVersion'].partition('/')[0]}".lower()
    return {"crossplane-kind": kind, "crossplane-name": obj["metadata"]["name"], "crossplane-providerconfig": "default"}


def leave(kube, manifest, name, *, at_provider, resolved=None, late=None):
    """Applies the manifest as its user, and then makes each of upstream's writes under the manager that it uses."""
    kube.apply(manifest)
    if resolved:
        kube.apply(manifest | {"spec": {"forProvider": resolved}}, manager=RESOLVER)
    marks = {f"crossplane.io/external-create-{mark}": LONG_AGO for mark in ("pending", "succeeded")}
    notes = marks | {EXTERNAL_NAME: name, "upjet.crossplane.io/provider-meta": '{"schema_version":"1"}'}
    change = {"metadata": {"annotations": notes, "finalizers": [FINALIZER]}, "spec": {"forProvider": late or {}}}
    stored = kube.patch(manifest, change, manager="provider")
    reasons = {"Ready": "Available", "Synced": "ReconcileSuccess", "LastAsyncOperation": "Success"}
    conditions = [
        {"type": t, "status": "True", "reason": r, "lastTransitionTime": LONG_AGO} for t, r in reasons.items()
    ]
    kube.apply(usage_of(stored), manager="provider")
    status = {"status": {"atProvider": at_provider, "conditions": conditions}}
    return kube.patch(manifest, status, subresource="status", manager="provider")


def usage_of(obj):
    user = {"apiVersion": obj["apiVersion"], "kind": obj["kind"], "name": obj["metadata"]["name"]}
    metadata = {
        "name": obj["metadata"]["uid"],
        "labels": {"crossplane.io/provider-config": "default"},
        "ownerReferences": [user | {"uid": obj["metadata"]["uid"], "controller": True, "blockOwnerDeletion": True}],
    }
    head = {"apiVersion": "aws.upbound.io/v1beta1", "kind": "ProviderConfigUsage", "metadata": metadata}
    return head | {"providerConfigRef": {"name": "default"}, "resourceRef": user}


def wait_taken_over(kube, wait_for, objects):
    """They were Ready before, so it is the binding that shows that trimtab has looked."""
    for obj in objects:
        wait_for(
            lambda obj=obj: "trimtab/binding" in kube.get(obj)["metadata"]["annotations"],
            what=lambda obj=obj: f"a binding on {kube.report([obj])}",
        )
    return kube.wait_ready(objects)
