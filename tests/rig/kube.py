"""A small Kubernetes client.

A *target* is an object (a manifest will do), or a kind followed by a name. A kind is `Kind` or `Kind.group`; a bare
name that several groups serve means the one in *.aws.upbound.io, and failing that the core one. It is read at
its oldest version.
"""

from __future__ import annotations

import json
import threading
from collections.abc import Iterable
from dataclasses import dataclass, replace
from http.client import HTTPSConnection
from pathlib import Path
from select import select
from ssl import create_default_context
from typing import Any
from urllib.parse import quote, urlencode, urlsplit

import yaml

from rig.waiting import TIMEOUT, wait_for

type Kind = str | dict
type Manifests = dict | str | Path | Iterable[Manifests]

DISCOVERY = "application/json;g=apidiscovery.k8s.io;v=v2;as=APIGroupDiscoveryList"


class ApiError(Exception):
    def __init__(self, status: int, request: str, body: Any):
        self.status = status
        self.message = body.get("message", "") if isinstance(body, dict) else body
        super().__init__(f"{request}: {status} {self.message}")


class UnknownKindError(LookupError):
    pass


@dataclass(frozen=True)
class Resource:
    group: str
    version: str
    kind: str
    plural: str
    namespaced: bool

    @property
    def api_version(self) -> str:
        return f"{self.group}/{self.version}".lstrip("/")

    def path(self, namespace: str | None = None, name: str | None = None, subresource: str | None = None) -> str:
        scope = f"namespaces/{namespace}" if self.namespaced and namespace else None
        parts = ["apis" if self.group else "api", self.api_version, scope, self.plural, quote(name or ""), subresource]
        return "/" + "/".join(filter(None, parts))


def load_manifests(source: Manifests) -> list[dict]:
    """The objects in a manifest, a YAML file, or any nesting of lists of those."""
    if isinstance(source, dict):
        return [source]
    if isinstance(source, str | Path):
        return [document for document in yaml.load_all(Path(source).read_text(), yaml.CSafeLoader) if document]
    return [manifest for item in source for manifest in load_manifests(item)]


def describe(obj: dict) -> str:
    """One line on an object and its conditions, for failure messages."""
    conditions = [
        f"{c['type']}={c['status']} {c.get('reason', '')} {c.get('message', '')}".strip()
        for c in obj.get("status", {}).get("conditions") or []
    ]
    return f"{obj['kind']}/{obj['metadata']['name']}: {'; '.join(conditions) or 'no conditions'}"


class Kube:
    """Usable from several threads: each keeps one connection open."""

    def __init__(self, url: str, ca: Path, token: str):
        self._address = urlsplit(url).netloc
        self._tls = create_default_context(cafile=ca)
        self._token = token
        self._local = threading.local()
        self._resources: list[Resource] = []

    def request(self, method: str, path: str, body: Any = None, headers: dict | None = None, **query: Any) -> Any:
        """Returns the decoded reply, or raises ApiError. Query parameters that are None are left out."""
        if query := {name: value for name, value in query.items() if value is not None}:
            path += "?" + urlencode(query)
        headers = {"Authorization": f"Bearer {self._token}", "Content-Type": "application/json", **(headers or {})}
        # An apply is parsed as YAML, which has no surrogate pairs.
        payload = None if body is None else json.dumps(body, ensure_ascii=False).encode()
        connection = self._connection()
        try:
            connection.request(method, path, payload, headers)
            response = connection.getresponse()
            data = response.read()
        except BaseException:
            connection.close()
            raise
        reply = json.loads(data) if "json" in response.getheader("Content-Type", "") else data.decode()
        if response.status >= 400:
            raise ApiError(response.status, f"{method} {path}", reply)
        return reply

    def resource(self, kind: Kind) -> Resource:
        if not (found := self._find(kind)):
            self._discover()
            found = self._find(kind)
        if not found:
            name = f"{kind['kind']} in {kind['apiVersion']}" if isinstance(kind, dict) else kind
            raise UnknownKindError(f"the API server does not serve {name}")
        return found

    def apply(self, source: Manifests, *, manager: str = "tests", force: bool = True) -> Any:
        """Server-side apply. Returns the stored object for one manifest, and a list of them otherwise."""
        headers = {"Content-Type": "application/apply-patch+yaml"}
        query = {"fieldManager": manager, "force": str(force).lower(), "fieldValidation": "Strict"}
        stored = [self.request("PATCH", self._path(obj), obj, headers, **query) for obj in load_manifests(source)]
        return stored[0] if isinstance(source, dict) else stored

    def create(self, obj: dict, *, manager: str = "tests") -> dict:
        path = self.resource(obj).path(obj["metadata"].get("namespace", "default"))
        return self.request("POST", path, obj, fieldManager=manager, fieldValidation="Strict")

    def get(self, kind: Kind, name: str | None = None, namespace: str | None = None) -> dict | None:
        try:
            return self.request("GET", self._path(kind, name, namespace))
        except ApiError as error:
            if error.status != 404:
                raise
            return None

    def list(
        self, kind: Kind, namespace: str | None = None, *, labels: str | None = None, fields: str | None = None
    ) -> list[dict]:
        """The objects of a kind, in every namespace unless one is given."""
        resource = self.resource(kind)
        items = self.request("GET", resource.path(namespace), labelSelector=labels, fieldSelector=fields)["items"]
        return [{"apiVersion": resource.api_version, "kind": resource.kind, **item} for item in items]

    def patch(
        self,
        *target_and_patch: Any,
        namespace: str | None = None,
        subresource: str | None = None,
        manager: str = "tests",
    ) -> dict:
        """patch(obj, change) or patch(kind, name, change). A dict is a merge patch, and a list a JSON patch."""
        *target, change = target_and_patch
        headers = {"Content-Type": f"application/{'merge' if isinstance(change, dict) else 'json'}-patch+json"}
        path = self._path(*target, namespace=namespace, subresource=subresource)
        return self.request("PATCH", path, change, headers, fieldManager=manager, fieldValidation="Strict")

    def replace(self, obj: dict, *, subresource: str | None = None, manager: str = "tests") -> dict:
        return self.request("PUT", self._path(obj, subresource=subresource), obj, fieldManager=manager)

    def delete(self, target: Manifests, name: str | None = None, namespace: str | None = None) -> None:
        """delete(kind, name), or delete(manifests). Does not wait, and what is already gone is no error."""
        paths = [self._path(target, name, namespace)] if name else map(self._path, load_manifests(target))
        for path in paths:
            try:
                self.request("DELETE", path)
            except ApiError as error:
                if error.status != 404:
                    raise

    def events(self, about: str | dict) -> list[dict]:
        """The events about an object, or about any object of that name, oldest first."""
        if isinstance(about, dict):
            fields = f"involvedObject.name={about['metadata']['name']},involvedObject.kind={about['kind']}"
        else:
            fields = f"involvedObject.name={about}"
        return sorted(self.list("Event", fields=fields), key=lambda event: int(event["metadata"]["resourceVersion"]))

    @staticmethod
    def condition(obj: dict | None, type: str) -> dict:
        """That condition of this copy of the object, or {}. Nothing is fetched."""
        conditions = (obj or {}).get("status", {}).get("conditions") or []
        return next((condition for condition in conditions if condition["type"] == type), {})

    def wait_condition(
        self,
        obj: dict,
        type: str,
        status: str = "True",
        *,
        reason: str | None = None,
        message: str = "",
        timeout: float = TIMEOUT,
    ) -> dict:
        """Returns the object once it has the condition, with `message` somewhere in the condition's message."""
        __tracebackhide__ = True

        def reached() -> dict | None:
            found = self.condition(current := self.get(obj), type)
            matches = found.get("status") == status and reason in (None, found.get("reason"))
            return current if matches and message in found.get("message", "") else None

        return wait_for(reached, timeout, lambda: f"{type}={status} {reason or ''} {message}\n{self.report([obj])}")

    def wait_ready(self, source: Manifests, timeout: float = 60) -> Any:
        """Waits for Ready and Synced, of the present generation where they name one. Returns what apply() would."""
        __tracebackhide__ = True
        stored = self._wait_each(source, self.is_ready, timeout, "Ready and Synced")
        return stored[0] if isinstance(source, dict) else stored

    def wait_gone(self, source: Manifests, timeout: float = 60) -> None:
        __tracebackhide__ = True
        self._wait_each(source, lambda obj: obj is None, timeout, "gone")

    def wait_established(self, crds: Manifests, timeout: float = 60) -> None:
        """Waits until the kinds of these CRDs are served, and discovery lists them."""
        crds = load_manifests(crds)
        wait_for(lambda: not self.unserved(crds), timeout, "discovery to list the new kinds")

    def unserved(self, crds: list[dict]) -> list[dict]:
        """Discovery lists a kind once its CRD is established."""
        self._discover()
        return [crd for crd in crds if not self._find(f"{crd['spec']['names']['kind']}.{crd['spec']['group']}")]

    def is_ready(self, obj: dict | None) -> bool:
        if obj is None:
            return False
        generation = obj["metadata"].get("generation")
        ready, synced = self.condition(obj, "Ready"), self.condition(obj, "Synced")
        current = synced.get("observedGeneration", generation) == generation
        return ready.get("status") == synced.get("status") == "True" and current

    def _wait_each(self, source: Manifests, reached: Any, timeout: float, state: str) -> list:
        __tracebackhide__ = True
        objects = load_manifests(source)
        assert objects, "there are no objects to wait for"
        done = []

        def advance() -> bool:
            while len(done) < len(objects) and reached(current := self.get(objects[len(done)])):
                done.append(current)
            return len(done) == len(objects)

        def laggards() -> str:
            late = [obj for obj in objects[len(done) :] if not reached(self.get(obj))]
            return f"these to be {state}:\n{self.report(late)}"

        wait_for(advance, timeout, laggards)
        return done

    def report(self, objects: list[dict]) -> str:
        return "\n".join(
            describe(current) if (current := self.get(obj)) else f"{obj['kind']}/{obj['metadata']['name']}: absent"
            for obj in objects
        )

    def _path(
        self, kind: Kind, name: str | None = None, namespace: str | None = None, subresource: str | None = None
    ) -> str:
        metadata = kind.get("metadata", {}) if isinstance(kind, dict) else {}
        namespace = namespace or metadata.get("namespace", "default")
        return self.resource(kind).path(namespace, name or metadata["name"], subresource)

    def _find(self, kind: Kind) -> Resource | None:
        if isinstance(kind, dict):
            group, _, version = kind["apiVersion"].rpartition("/")
            found = next((r for r in self._resources if (r.kind, r.group) == (kind["kind"], group)), None)
            return found and replace(found, version=version)
        name, _, group = kind.partition(".")
        candidates = [r for r in self._resources if r.kind == name and group in ("", r.group)]
        if core := [r for r in candidates if not r.group]:
            return core[0]
        upbound = [r for r in candidates if r.group.endswith("aws.upbound.io")]
        if len({r.group for r in upbound}) > 1:
            raise UnknownKindError(
                f"{name} is in several groups; write one of {[f'{name}.{r.group}' for r in upbound]}"
            )
        return min(upbound or candidates, key=lambda resource: resource.version, default=None)

    def _discover(self) -> None:
        self._resources = [
            Resource(
                group["metadata"].get("name", ""),
                version["version"],
                resource["responseKind"]["kind"],
                resource["resource"],
                resource["scope"] == "Namespaced",
            )
            for root in ("/api", "/apis")
            for group in self.request("GET", root, headers={"Accept": DISCOVERY})["items"]
            for version in group["versions"]
            for resource in version.get("resources", [])
        ]

    def _connection(self) -> HTTPSConnection:
        if not hasattr(self._local, "connection"):
            self._local.connection = HTTPSConnection(self._address, context=self._tls, timeout=60)
        connection = self._local.connection
        if connection.sock and select([connection.sock], [], [], 0)[0]:
            connection.close()  # an idle socket is readable only when the server has hung up
        return connection
