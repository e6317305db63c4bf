"""A real Crossplane, 1.20 or 2, as processes with the rights that its own chart gives them.

CROSSPLANE_DIR names source trees of Crossplane, with colons between them. Each has the program `crossplane` built at
its top. FUNCTION_BIN names a build of function-patch-and-transform.
"""

import contextlib
import os
import shutil
import signal
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Self
from urllib.parse import urlsplit

import pytest
import yaml

from rig import helm, isolated, pki
from rig.cluster import NAMESPACE, RIGHTS, Cluster
from rig.kube import ApiError, Kube, Manifests, UnknownKindError, load_manifests
from rig.process import TOOLS, Process, clean_environment
from rig.registry import Registry
from rig.waiting import wait_for

FUNCTION = "function-patch-and-transform"
FUNCTION_BIN = os.environ.get("FUNCTION_BIN")


@dataclass(frozen=True)
class Build:
    source: Path

    @property
    def major(self) -> int:
        return 2 if (self.source / "go.mod").read_text().splitlines()[0].endswith("/v2") else 1


BUILDS = [Build(Path(path)) for path in os.environ.get("CROSSPLANE_DIR", "").split(":") if path]
needs_function = pytest.mark.skipif(not FUNCTION_BIN, reason=f"FUNCTION_BIN names no build of {FUNCTION}")


def each_build(*majors: int) -> pytest.MarkDecorator:
    """Gives a test the parameter `build`: each one of these major versions, or of any. With none, it is skipped."""
    builds = [build for build in BUILDS if not majors or build.major in majors]
    return pytest.mark.parametrize("build", builds, ids=lambda build: f"v{build.major}")


def apply_when_served(kube: Kube, manifests: Manifests) -> list[dict]:
    """Applies each object in turn, once its kind is served, and returns what was stored."""

    def applied(obj: dict) -> dict | None:
        try:
            return kube.apply(obj)
        except UnknownKindError:
            return None
        except ApiError as error:
            if error.status != 404:
                raise
            return None

    return [wait_for(partial(applied, obj), 120, f"{obj['kind']} to be served") for obj in load_manifests(manifests)]


class Crossplane:
    """A context manager. Give it a cluster of its own, since its objects outlast the usual cleaning.

    No kubelet runs the Deployments that it makes for packages, and its own webhooks are off.
    """

    def __init__(self, cluster: Cluster, build: Build, *flags: object, activations: tuple[str, ...] = ("*",)):
        """`flags` go to `core start`. `activations` are those of version 2's default activation policy."""
        self.cluster, self.kube, self.build = cluster, cluster.kube, build
        self.folder = cluster.folder / "crossplane"
        self._flags, self._activations = flags, activations
        self._stack = contextlib.ExitStack()

    def __enter__(self) -> Self:
        with self._stack as stack:
            (self.folder / "cache").mkdir(parents=True)
            self.registry = stack.enter_context(Registry())
            self._ca = pki.Authority(self.folder)
            self._ca.client("tls")
            self._install_chart()
            self._initialise()
            self._start_rbac_manager()
            self.start()
            self._stack = stack.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._stack.close()

    def start(self, *flags: object) -> None:
        """Starts the core, also after stop(), with these further flags."""
        argv = ["core", "start", "--tls-client-certs-dir", self.folder, "--xpkg-cache-dir", self.folder / "cache"]
        argv += ["--metrics-port", 0, "--health-probe-port", 0, *self._flags, *flags]
        argv += ["--registry", self.registry.address] if self.build.major == 1 else []
        self.core = self._keep(self._run(argv))

    def stop(self) -> None:
        self.core.stop(signal.SIGTERM)

    def wait_until(self, ready, what: str, timeout: float = 120) -> None:
        self.core.wait_until(ready, what, timeout)

    def apply(self, manifests: Manifests) -> list[dict]:
        return apply_when_served(self.kube, manifests)

    def install(self, name: str, package: str, **spec: object) -> dict:
        """Applies a Provider for a reference from `registry`. Does not wait."""
        provider = {"apiVersion": "pkg.crossplane.io/v1", "kind": "Provider", "metadata": {"name": name}}
        return self.kube.apply(provider | {"spec": {"package": package, **spec}})

    def wait_runtime(self, name: str, timeout: float = 400) -> dict:
        """Returns the Deployment of that Provider's present revision, once its ServiceAccount has its rights."""

        def deployment() -> dict | None:
            revision = self.kube.get("Provider.pkg.crossplane.io", name).get("status", {}).get("currentRevision")
            role = f"crossplane:provider:{revision}:system"
            bound = (self.kube.get("ClusterRoleBinding", role) or {}).get("subjects")
            return bound and self.kube.get("ClusterRole", role) and self.kube.get("Deployment", revision, NAMESPACE)

        self.wait_until(deployment, f"it had installed {name}", timeout)
        return deployment()

    def serve_function(self) -> None:
        """Runs the function. A paused revision leads to it, since no Service's name resolves here."""
        certs = self.folder / "function"
        certs.mkdir()
        certificate, key = self._ca.server("function")
        for name, source in {"tls.crt": certificate, "tls.key": key, "ca.crt": self._ca.certificate}.items():
            shutil.copy(source, certs / name)
        endpoint = self._stack.enter_context(running_function(certs, "--tls-certs-dir", certs))
        metadata = {
            "name": FUNCTION,
            "labels": {"pkg.crossplane.io/package": FUNCTION},
            "annotations": {"crossplane.io/paused": "true"},
        }
        spec = {"desiredState": "Active", "revision": 1, "image": f"{self.registry.address}/{FUNCTION}:v0"}
        revision = {"apiVersion": "pkg.crossplane.io/v1", "kind": "FunctionRevision", "metadata": metadata}
        status = {"endpoint": endpoint} | ({"capabilities": ["composition"]} if self.build.major == 2 else {})
        self.kube.patch(self.kube.apply(revision | {"spec": spec}), {"status": status}, subresource="status")

    def _install_chart(self) -> None:
        chart = self.build.source / "cluster/charts/crossplane"
        text = helm.helm("template", "crossplane", chart, "--namespace", NAMESPACE)
        objects = [obj for obj in yaml.load_all(text, yaml.CSafeLoader) if obj]
        self.kube.apply([obj for obj in objects if obj["kind"] in (*RIGHTS, "Secret")])
        argv = [TOOLS / "kube-controller-manager", "--controllers=clusterrole-aggregation-controller"]
        argv += ["--leader-elect=false", "--secure-port=0", "--kubeconfig", self.cluster.kubeconfig("admin")]
        aggregator = self._keep(Process(argv, self.folder / "aggregation.log"))
        aggregator.wait_until(lambda: self.kube.get("ClusterRole", "crossplane").get("rules"), "roles were aggregated")

    def _initialise(self) -> None:
        argv = ["core", "init"]
        if self.build.major == 2:
            argv += [f"--activation={pattern}" for pattern in self._activations]
            argv += ["--cr-ds-path", self.build.source / "cluster/crds"]
            init = self._keep(self._run(argv))
            wait_for(lambda: init.status is not None, 120, init.tail)
            assert init.status == 0, init.tail()
        else:
            # Version 1 reads its CRDs from /crds alone, so the rig does the rest of what its `core init` would.
            self.kube.wait_established(self.kube.apply(sorted((self.build.source / "cluster/crds").glob("*.yaml"))))
            beta = {"apiVersion": "pkg.crossplane.io/v1beta1"}
            self.kube.apply(beta | {"kind": "Lock", "metadata": {"name": "lock"}})
            self.kube.apply(beta | {"kind": "DeploymentRuntimeConfig", "metadata": {"name": "default"}, "spec": {}})

    def _start_rbac_manager(self) -> None:
        """It serves metrics on port 8080, and has no flag for another."""
        argv = [self.build.source / "crossplane", "rbac", "start"]
        argv += ["--provider-clusterrole=crossplane:allowed-provider-permissions"]
        env, port = self._environment("rbac-manager"), urlsplit(self.cluster.url).port
        self.rbac_manager, relay = isolated.start(argv, self.folder / "rbac.log", env, port)
        self._stack.enter_context(relay)
        self._keep(self.rbac_manager)

    def _run(self, args: list) -> Process:
        argv = [self.build.source / "crossplane", *args]
        return Process(argv, self.folder / "core.log", self._environment("crossplane"))

    def _keep(self, process: Process) -> Process:
        self._stack.callback(process.stop)
        return process

    def _environment(self, account: str) -> dict[str, str]:
        kubeconfig = self.cluster.kubeconfig(auth={"token": self.cluster.service_account_token(account)})
        return clean_environment() | {
            "KUBECONFIG": str(kubeconfig),
            "POD_NAMESPACE": NAMESPACE,
            "WEBHOOK_ENABLED": "false",
            "TLS_CA_SECRET_NAME": "crossplane-root-ca",
            "TLS_CLIENT_SECRET_NAME": "crossplane-tls-client",
            "GOGC": "400",
        }


@contextlib.contextmanager
def running_function(folder: Path, *flags: object) -> Iterator[str]:
    """Yields the function's gRPC target. It has no network, since it too would serve metrics on port 8080."""
    path = folder / "function.sock"
    path.unlink(missing_ok=True)
    argv = [*isolated.UNSHARE, FUNCTION_BIN, "--network", "unix", "--address", path, *flags]
    function = Process(argv, folder / "function.log")
    try:
        function.wait_until(path.exists, "the function listened")
        yield f"unix://{path}"
    finally:
        function.stop()
