"""A real etcd and kube-apiserver on loopback, with TLS and RBAC."""

import base64
import contextlib
import json
import secrets
import subprocess
from collections.abc import Callable
from http.client import HTTPConnection
from pathlib import Path
from typing import Self

import yaml

from rig import audit, helm, pki
from rig.kube import ApiError, Kube
from rig.process import ROOT, TOOLS, Port, Process, clean_environment

NAMESPACE = helm.NAMESPACE

# "nobody" can sign in and has no rights until a test grants some. The user "trimtab" is the chart's ServiceAccount.
USER_GROUPS = {"admin": "system:masters", "nobody": "guests", "peer": "peers"}
MANIFESTS = ROOT / "deploy/manifests/trimtab.yaml"
REGISTRY = "/registry/"
RIGHTS = ("ServiceAccount", "Role", "RoleBinding", "ClusterRole", "ClusterRoleBinding")


def _inline(path: Path) -> str:
    return base64.b64encode(path.read_bytes()).decode()


def _key_range(prefix: str) -> dict[str, str]:
    bounds = {"key": REGISTRY + prefix, "range_end": REGISTRY + prefix + "\U0010ffff"}
    return {name: base64.b64encode(bound.encode()).decode() for name, bound in bounds.items()}


def _flags(values: dict[str, object]) -> list[str]:
    return [f"--{name}={value}" for name, value in values.items()]


class Cluster:
    """A context manager. Everything that it writes, logs included, goes into `folder`."""

    def __init__(self, folder: Path, *, rights: bool = True, host: str = "127.0.0.1", flags: dict | None = None):
        """Without `rights` there is no user "trimtab", so that a test can install the chart.

        The API server listens on `host`, and `flags` replace its usual ones.
        """
        self._rights, self._host, self._flags = rights, host, flags or {}
        folder.mkdir(parents=True, exist_ok=True)
        self.folder = folder
        self._ports = {name: Port() for name in ("etcd", "etcd-peer", "apiserver")}
        self._processes: dict[str, Process] = {}
        self.url = f"https://{host}:{self._ports['apiserver'].number}"
        self.ca = pki.Authority(folder)
        self.tokens = {user: secrets.token_hex(16) for user in USER_GROUPS}
        self.audit = audit.AuditLog(folder / "audit.log")
        self.kube = Kube(self.url, self.ca.certificate, self.tokens["admin"])

        self._serving = self.ca.server("apiserver", host)
        pki.write_key(folder / "service-accounts.key")
        (folder / "audit-policy.json").write_text(json.dumps(audit.POLICY))
        (folder / "tokens.csv").write_text(
            "".join(f"{self.tokens[user]},{user},{user},{group}\n" for user, group in USER_GROUPS.items())
        )

    def __enter__(self) -> Self:
        try:
            self._start_etcd()
            self.start_apiserver()
            self.kube.apply({"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": NAMESPACE}})
            if self._rights:
                self.grant(helm.render(kinds=["all"]))
                self.tokens["trimtab"] = self.service_account_token("trimtab")
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        for name in reversed(list(self._processes)):
            self._stop(name)
        for port in self._ports.values():
            port.close()

    def start_apiserver(self) -> None:
        """Returns once it is ready; does nothing if it runs. The port and the stored objects survive a restart."""
        if "kube-apiserver" in self._processes:
            return
        flags = {
            "etcd-servers": f"http://{self._ports['etcd'].address}",
            "bind-address": self._host,
            "advertise-address": self._host,
            "secure-port": self._ports["apiserver"].number,
            "endpoint-reconciler-type": "none",
            "service-cluster-ip-range": "127.96.0.0/24",  # so a Service leads to whatever listens on its port here
            "tls-cert-file": self._serving.certificate,
            "tls-private-key-file": self._serving.key,
            "client-ca-file": self.ca.certificate,
            "token-auth-file": self.folder / "tokens.csv",
            "authorization-mode": "RBAC",
            "service-account-issuer": self.url,
            "service-account-key-file": self.folder / "service-accounts.key",
            "service-account-signing-key-file": self.folder / "service-accounts.key",
            "audit-policy-file": self.folder / "audit-policy.json",
            "audit-log-path": self.audit.path,
            "audit-log-maxsize": 100_000,  # megabytes: the reader does not follow a rotation
            "profiling": "false",
            "enable-priority-and-fairness": "false",
        }
        self._start("kube-apiserver", flags | self._flags).wait_until(self._ready, "the API server was ready")

    def stop_apiserver(self) -> None:
        """Kills it, so open watches are cut rather than closed."""
        self._stop("kube-apiserver")

    def restart_apiserver(self) -> None:
        self.stop_apiserver()
        self.start_apiserver()

    def compact(self) -> None:
        """Drops etcd's history. The API server caches its own, so restart that too for old watches to get a 410."""
        revision = self._etcdctl("put", "/rig/compacted", "yes")["header"]["revision"]
        self._etcdctl("compact", "--physical", str(revision))

    def start_garbage_collector(self) -> None:
        """Runs kube-controller-manager with no other controller. It notices new CRDs only every 30 s."""
        if "kube-controller-manager" in self._processes:
            return
        flags = {
            "kubeconfig": self.kubeconfig("admin"),
            "controllers": "garbage-collector-controller",
            "leader-elect": "false",
            "secure-port": 0,
        }
        self._start("kube-controller-manager", flags)

    def stop_garbage_collector(self) -> None:
        self._stop("kube-controller-manager")

    def keep(self, name: str, start: Callable[[Port], Process]) -> Port:
        """Starts a server that ends with the cluster, unless it runs already, and returns its port."""
        if name not in self._processes:
            self._processes[name] = start(self._ports.setdefault(name, Port()))
        return self._ports[name]

    def pids(self) -> list[int]:
        return [process.pid for process in self._processes.values()]

    def stored_keys(self) -> list[str]:
        """etcd's key for each object: [GROUP/]PLURAL/[NAMESPACE/]NAME, with the group for a custom kind alone."""
        found = self._ask_etcd("range", _key_range("") | {"keys_only": True})["kvs"]
        return [base64.b64decode(item["key"]).decode().removeprefix(REGISTRY) for item in found]

    def stored_resources(self) -> set[str]:
        """The names of the CRDs that have objects. One question to etcd spares the API server a list of each."""
        return {f"{key[1]}.{key[0]}" for key in (key.split("/") for key in self.stored_keys()) if len(key) > 2}

    def erase(self, folders: set[str]) -> None:
        """Deletes the objects whose keys begin so, straight from etcd and so in spite of finalizers."""
        for folder in folders:
            self._ask_etcd("deleterange", _key_range(folder))

    def plant(self, obj: dict) -> None:
        """Writes a Secret, or a custom object at its storage version, straight to etcd. So it keeps its UID."""
        resource, metadata = self.kube.resource(obj), obj["metadata"]
        parts = ("/registry", resource.group, resource.plural, metadata.get("namespace"), metadata["name"])
        self._etcdctl("put", "/".join(filter(None, parts)), json.dumps(obj))

    def grant(self, manifests: list[dict]) -> None:
        """Applies the ServiceAccounts and RBAC objects among them."""
        self.kube.apply([obj for obj in manifests if obj["kind"] in RIGHTS])

    def service_account_token(self, name: str, namespace: str = NAMESPACE) -> str:
        """A new one on each call."""
        path = f"/api/v1/namespaces/{namespace}/serviceaccounts/{name}/token"
        return self.kube.request("POST", path, {"spec": {"expirationSeconds": 7 * 86400}})["status"]["token"]

    def kubeconfig(self, user: str = "trimtab", *, certificate: bool = False, auth: dict | None = None) -> Path:
        """Writes a new kubeconfig with the user's token, a client certificate, or `auth` as its whole user entry."""
        if certificate:
            identity = self.ca.client(audit.ACCOUNTS + user)
            auth = {"client-certificate-data": _inline(identity.certificate), "client-key-data": _inline(identity.key)}
        server = {"server": self.url, "certificate-authority-data": _inline(self.ca.certificate)}
        config = {
            "apiVersion": "v1",
            "kind": "Config",
            "current-context": "rig",
            "contexts": [{"name": "rig", "context": {"cluster": "rig", "user": user, "namespace": NAMESPACE}}],
            "clusters": [{"name": "rig", "cluster": server}],
            "users": [{"name": user, "user": {"token": self.tokens[user]} if auth is None else auth}],
        }
        path = self.folder / f"{user}-{secrets.token_hex(3)}.kubeconfig"
        path.touch(0o600)
        path.write_text(yaml.safe_dump(config))
        return path

    def _start_etcd(self) -> None:
        client, peer = (f"http://{self._ports[name].address}" for name in ("etcd", "etcd-peer"))
        flags = {
            "data-dir": self.folder / "etcd",
            "listen-client-urls": client,
            "advertise-client-urls": client,
            "listen-peer-urls": peer,
            "initial-advertise-peer-urls": peer,
            "initial-cluster": f"default={peer}",
            "heartbeat-interval": 100,
            "election-timeout": 500,
            "unsafe-no-fsync": "true",
            "backend-batch-interval": "5s",
            "logger": "zap",
        }
        etcd = self._start("etcd", flags)
        etcd.wait_until(lambda: "serving client traffic" in etcd.log.read_text(), "etcd was ready")

    def _ask_etcd(self, call: str, query: dict) -> dict:
        with contextlib.closing(HTTPConnection(self._ports["etcd"].address, timeout=30)) as etcd:
            etcd.request("POST", f"/v3/kv/{call}", json.dumps(query))
            reply = etcd.getresponse()
            assert reply.status == 200, reply.read()
            return json.load(reply)

    def _etcdctl(self, *args: str) -> dict:
        argv = [TOOLS / "etcdctl", f"--endpoints={self._ports['etcd'].address}", "--write-out=json", *args]
        output = subprocess.run(argv, env=clean_environment(), check=True, capture_output=True, text=True).stdout
        return json.loads(output) if output.startswith("{") else {}

    def _ready(self) -> bool:
        try:
            self.kube.request("GET", "/readyz")
            self.kube.request("GET", "/api/v1/namespaces/default")
        except (OSError, ApiError):
            return False
        return True

    def _start(self, program: str, flags: dict[str, object]) -> Process:
        # By default these servers spend much of their time on collecting garbage and on idle threads.
        env = clean_environment() | {"GOGC": "400", "GOMEMLIMIT": "1500MiB", "GOMAXPROCS": "1"}
        argv, log = [TOOLS / program, *_flags(flags)], self.folder / f"{program}.log"
        self._processes[program] = Process(argv, log, env, slack=0.004)  # Go's monitor thread naps for 20 µs at a time
        return self._processes[program]

    def _stop(self, program: str) -> None:
        if process := self._processes.pop(program, None):
            process.stop()
