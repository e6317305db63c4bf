"""The control plane and the Kubernetes client."""

import subprocess
import sys
from pathlib import Path

import pytest

from rig import ApiError, Kube, cleanup
from rig.process import ROOT, TOOLS, clean_environment


def crd(group):
    schema = {"openAPIV3Schema": {"type": "object", "x-kubernetes-preserve-unknown-fields": True}}
    return {
        "apiVersion": "apiextensions.k8s.io/v1",
        "kind": "CustomResourceDefinition",
        "metadata": {"name": f"widgets.{group}"},
        "spec": {
            "group": group,
            "scope": "Cluster",
            "names": {"kind": "Widget", "plural": "widgets"},
            "versions": [{"name": "v1", "served": True, "storage": True, "schema": schema}],
        },
    }


def config_map(name, **metadata):
    return {"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"name": name, **metadata}}


def test_the_client_and_the_clean_up(cluster, kube):
    groups = ["rig.aws.crossplane.io", "rig.aws.upbound.io"]
    kube.wait_established(kube.apply(map(crd, groups)))
    metadata = {"name": "w", "finalizers": ["rig.test/keep"]}
    classic, widget = ({"apiVersion": f"{group}/v1", "kind": "Widget", "metadata": metadata} for group in groups)
    kube.create(classic)
    assert kube.get("Widget", "w") is None
    assert kube.get("Widget.rig.aws.crossplane.io", "w")

    kube.apply(widget | {"spec": {"a": 1}}, manager="someone")
    kube.patch("Widget", "w", {"spec": {"b": 2}})
    current = kube.patch(widget, [{"op": "remove", "path": "/spec/a"}])
    assert current["spec"] == {"b": 2}
    with pytest.raises(AssertionError, match="Widget/w: no conditions"):
        kube.wait_ready(widget, timeout=0)
    conditions = [{"type": type, "status": "True"} for type in ("Ready", "Synced")]
    kube.replace(current | {"status": {"conditions": conditions}})
    assert kube.condition(kube.wait_ready(widget), "Ready") == conditions[0]

    about = {"kind": "Widget", "name": "w"}
    kube.create({"apiVersion": "v1", "kind": "Event", "metadata": {"name": "e"}, "involvedObject": about})
    assert len(kube.events("w")) == len(kube.events(widget)) == 1
    kube.delete(widget)
    with pytest.raises(AssertionError, match="to be gone"):
        kube.wait_gone(widget, timeout=0)
    cleanup.clean(cluster)
    assert (kube.get(widget), kube.get(classic), kube.events("w")) == (None, None, [])


def test_users_and_the_audit_log(cluster, wait_for):
    def client(token):
        return Kube(cluster.url, cluster.ca.certificate, token)

    with pytest.raises(ApiError, match="403"):
        client(cluster.tokens["nobody"]).list("Secret")
    assert client(cluster.service_account_token("trimtab")).list("Secret") == []

    cluster.kube.apply(config_map("by-admin"))
    with pytest.raises(ApiError, match="403"):
        client(cluster.tokens["trimtab"]).apply(config_map("by-token"))
    kubectl = [TOOLS / "kubectl", f"--kubeconfig={cluster.kubeconfig(certificate=True)}", "--cache-dir", cluster.folder]
    subprocess.run([*kubectl, "create", "secret", "generic", "by-certificate"], env=clean_environment(), check=True)
    wait_for(lambda: cluster.audit.writes("by-certificate"))
    assert [(w.verb, w.name) for w in cluster.audit.writes()] == [("patch", "by-token"), ("create", "by-certificate")]


def test_a_restart_after_compaction_keeps_objects_and_loses_history(cluster, kube):
    version = kube.apply(config_map("survivor"))["metadata"]["resourceVersion"]
    kube.patch("ConfigMap", "survivor", {"data": {"a": "b"}})
    cluster.stop_apiserver()
    with pytest.raises(ConnectionRefusedError):
        kube.get("ConfigMap", "survivor")
    cluster.compact()
    cluster.start_apiserver()
    assert kube.get("ConfigMap", "survivor")["data"] == {"a": "b"}
    with pytest.raises(ApiError, match="410"):
        kube.request("GET", "/api/v1/configmaps", resourceVersion=version, resourceVersionMatch="Exact")


def test_the_garbage_collector(cluster, kube):
    uid = kube.apply(config_map("owner"))["metadata"]["uid"]
    owned = config_map(
        "owned", ownerReferences=[{"apiVersion": "v1", "kind": "ConfigMap", "name": "owner", "uid": uid}]
    )
    kube.apply(owned)
    kube.delete("ConfigMap", "owner")
    cluster.start_garbage_collector()
    kube.wait_gone(owned)


def test_children_die_with_the_rig(tmp_path, wait_for):
    script = f"""
import os, pathlib
from rig.process import Process
child = Process(["/bin/sh", "-c", "echo up; exec sleep 100"], pathlib.Path("{tmp_path}/log"))
child.wait_until(child.tail, "it ran")
print(child.pid, flush=True)
os._exit(0)
"""
    pid = int(
        subprocess.run([sys.executable, "-c", script], cwd=ROOT / "tests", stdout=subprocess.PIPE, check=True).stdout
    )

    def dead():
        try:
            return not Path(f"/proc/{pid}/cmdline").read_bytes()
        except OSError:
            return True

    wait_for(dead, 10, "the orphan to die")
