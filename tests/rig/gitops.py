"""How Argo CD and Flux compare, apply and prune, after their sources. Neither program is run."""

import json
import subprocess
from collections import Counter

from rig.cluster import Cluster
from rig.process import TOOLS, clean_environment

LAST_APPLIED = "kubectl.kubernetes.io/last-applied-configuration"


def _key(obj: dict) -> str:
    return "/".join(filter(None, (obj["kind"], obj["metadata"].get("namespace"), obj["metadata"]["name"])))


def _marked(obj: dict, **marks: dict) -> dict:
    metadata = obj["metadata"]
    return obj | {"metadata": metadata | {name: metadata.get(name, {}) | values for name, values in marks.items()}}


def _shows(wanted: object, live: object) -> bool:
    """Members that only the live object has are no difference, even in a list's items. Further items are."""
    if isinstance(wanted, dict) and isinstance(live, dict):
        return all(_shows(value, live.get(name)) for name, value in wanted.items())
    if isinstance(wanted, list) and isinstance(live, list):
        return len(wanted) == len(live) and all(map(_shows, wanted, live))
    return wanted == live


class Tool:
    def __init__(self, cluster: Cluster):
        self.cluster, self.kube = cluster, cluster.kube
        self.heals: Counter[str] = Counter()  # applies of a manifest that had been applied before
        self._applied: dict[str, dict] = {}

    def sync(self, git: list[dict]) -> list[str]:
        """Applies what differs, prunes what has left Git, and names what it applied."""
        wanted = {_key(obj): self.tracked(obj) for obj in git}
        due = {key: obj for key, obj in wanted.items() if self._applied.get(key) != obj or self.differs(obj)}
        self.heals.update(key for key, obj in due.items() if self._applied.get(key) == obj)
        if due:
            self.apply(list(due.values()))
        for key in self._applied.keys() - wanted.keys():
            self.kube.request("DELETE", self.path(self._applied[key]), propagationPolicy=self.PROPAGATION)
        self._applied = wanted
        return list(due)

    def path(self, obj: dict) -> str:
        return self.kube.resource(obj).path(obj["metadata"].get("namespace"), obj["metadata"]["name"])


class Argo(Tool):
    """With its defaults: `kubectl apply`, a three-way comparison, and pruning in the foreground."""

    PROPAGATION = "Foreground"
    MARKS = ("app.kubernetes.io/instance", "argocd.argoproj.io/tracking-id")

    def tracked(self, obj: dict) -> dict:
        return _marked(obj, labels={self.MARKS[0]: "shop"}, annotations={self.MARKS[1]: f"shop:{_key(obj)}"})

    def differs(self, obj: dict) -> bool:
        return not _shows(obj, self.kube.get(obj))

    def apply(self, objects: list[dict]) -> None:
        argv = [TOOLS / "kubectl", "--kubeconfig", self.cluster.kubeconfig("admin"), "apply", "-f", "-"]
        argv += ["--field-manager=argocd-controller", "--validate=false", "--openapi-patch=false"]
        argv += ["--cache-dir", self.cluster.folder / "kubectl"]
        text = json.dumps({"apiVersion": "v1", "kind": "List", "items": objects})
        subprocess.run(argv, input=text, text=True, env=clean_environment(), check=True, stdout=subprocess.DEVNULL)


class Flux(Tool):
    """A forced server-side apply, whenever its dry run differs. Argo CD's server-side options do the same."""

    PROPAGATION = "Background"
    MARKS = ("kustomize.toolkit.fluxcd.io/name", "kustomize.toolkit.fluxcd.io/namespace")
    MANAGER = "kustomize-controller"

    def tracked(self, obj: dict) -> dict:
        return _marked(obj, labels=dict.fromkeys(self.MARKS, "shop"))

    def differs(self, obj: dict) -> bool:
        def compared(state: dict) -> tuple:
            return state["spec"], state["metadata"].get("labels"), state["metadata"].get("annotations")

        headers = {"Content-Type": "application/apply-patch+yaml"}
        query = {"fieldManager": self.MANAGER, "force": "true", "dryRun": "All"}
        while live := self.kube.get(obj):
            tried = self.kube.request("PATCH", self.path(obj), obj, headers, **query)
            if tried["metadata"]["resourceVersion"] == live["metadata"]["resourceVersion"]:
                return compared(tried) != compared(live)
        return True

    def apply(self, objects: list[dict]) -> None:
        for obj in objects:
            if live := self.kube.get(obj):
                self._clean_up(live)
            self.kube.apply(obj, manager=self.MANAGER)

    def _clean_up(self, live: dict) -> None:
        """Takes the fields of kubectl and of nobody for its own, so that the apply removes those that Git lacks."""
        entries = live["metadata"].get("managedFields", [])
        taken = [e for e in entries if e["manager"].startswith(("kubectl", "before-first-apply"))]
        if not taken:
            return
        taken += [entry for entry in entries if entry["manager"] == self.MANAGER]
        own = taken[0] | {"manager": self.MANAGER, "operation": "Apply", "fieldsV1": {}}
        for entry in taken:
            _merge(own["fieldsV1"], entry["fieldsV1"])
        kept = [entry for entry in entries if entry not in taken]
        change = {"managedFields": [own, *kept], "annotations": {LAST_APPLIED: None}}
        self.kube.patch(live, {"metadata": change}, manager=self.MANAGER)


def _merge(fields: dict, more: dict) -> None:
    for name, inner in more.items():
        _merge(fields.setdefault(name, {}), inner)
