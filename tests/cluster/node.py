"""The rig's control plane, and with it all else that a cluster of one node has. It runs only in the sandbox."""

import contextlib
import json
import resource
import socket
import subprocess
from pathlib import Path
from typing import Self

from cluster import images, sandbox
from cluster.sandbox import API_SERVICE, HOSTNAME, NODE, PODS, SCRATCH, SERVICES
from rig import Cluster, wait_for
from rig.cluster import NAMESPACE
from rig.process import TOOLS, Process, clean_environment

OWN_TOOLS = TOOLS.parent / "cluster"
DEBIAN = OWN_TOOLS / "debian/usr"
RUNTIME = "/run/containerd/containerd.sock"

CONTAINERD = f"""
version = 2
disabled_plugins = ["io.containerd.internal.v1.opt", "io.containerd.snapshotter.v1.aufs"]
[plugins."io.containerd.grpc.v1.cri"]
sandbox_image = "{images.REGISTRY}/pause:1"
restrict_oom_score_adj = true  # lowering a score takes CAP_SYS_RESOURCE
disable_apparmor = true  # its profile would be loaded for the whole machine
cni = {{bin_dir = "{DEBIAN}/lib/cni", conf_dir = "{SCRATCH}/cni"}}
registry.mirrors."{images.REGISTRY}".endpoint = ["http://127.0.0.1:{images.PORT}"]
"""

# Pods have a route to each other, to the node and to Services, and no default route.
ADDRESSES = {"type": "host-local", "subnet": PODS, "routes": [{"dst": f"{NODE}/32"}, {"dst": SERVICES}]}
CNI = {"cniVersion": "1.0.0", "name": "pods", "plugins": [{"type": "ptp", "ipam": ADDRESSES}]}

COREFILE = """
cluster.local {{
    bind {node}
    kubernetes {{
        kubeconfig {kubeconfig} rig
    }}
}}
{registry} {{
    bind {node}
    hosts {{
        {node} {registry}
    }}
}}
. {{
    bind {node}
    template ANY ANY {{
        rcode NXDOMAIN
    }}
}}
"""


def listens(port: int, host: str = "127.0.0.1") -> bool:
    with contextlib.suppress(OSError), socket.create_connection((host, port), 5):
        return True
    return False


class Node(Cluster):
    """A context manager, with every call of rig.Cluster. The programs' logs go into `logs`, which outlives it."""

    def __init__(self, logs: Path):
        assert sandbox.is_inside(), "a kubelet would change this machine: use `make cluster`"
        folder = SCRATCH / "control"
        flags = {
            "service-cluster-ip-range": SERVICES,
            "endpoint-reconciler-type": "lease",
            "kubelet-preferred-address-types": "InternalIP",
        }
        super().__init__(folder, rights=False, host=NODE, flags=flags)
        self._serving = self.ca.server("apiserver", NODE, API_SERVICE)
        client = self.ca.client("apiserver-client")
        flags |= {"kubelet-client-certificate": client.certificate, "kubelet-client-key": client.key}
        self.logs = logs
        self.admin = self.kubeconfig("admin")

    def __enter__(self) -> Self:
        self._start_runtime()
        super().__enter__()
        self._start_controllers()
        self._start_kubelet()
        self._start_network()
        self._processes["kubelet"].wait_until(self._takes_pods, "the node was Ready", 180)
        return self

    def serve(self, program: Path, *args: object) -> Process:
        """Starts a program that ends with the cluster."""
        env = clean_environment() | {"GOGC": "400", "GOMAXPROCS": "2"}
        env["PATH"] = f"{DEBIAN}/bin:{DEBIAN}/sbin:{env['PATH']}"
        self._processes[program.name] = Process([program, *args], self.logs / f"{program.name}.log", env)
        return self._processes[program.name]

    def write(self, name: str, content: str | dict) -> Path:
        path = SCRATCH / name
        path.parent.mkdir(exist_ok=True)
        path.write_text(content if isinstance(content, str) else json.dumps(content))
        return path

    def kubectl(self, *args: object, input: str | None = None) -> str:
        """Its output. The namespace is crossplane-system unless the arguments name another."""
        argv = [TOOLS / "kubectl", "--kubeconfig", self.admin, "--cache-dir", SCRATCH / "kubectl", *map(str, args)]
        done = subprocess.run(argv, input=input, capture_output=True, text=True, timeout=600, check=False)
        assert done.returncode == 0, done.stderr + done.stdout
        return done.stdout

    def pid(self, pod: dict, container: str) -> int:
        """The first process of a running container."""
        id = status_of(self.kube.get(pod), container)["containerID"].removeprefix("containerd://")
        return int(Path("/run/containerd/io.containerd.runtime.v2.task/k8s.io", id, "init.pid").read_text())

    def wait_rollout(self, deployment: str, namespace: str = NAMESPACE, timeout: float = 240) -> list[dict]:
        """Returns the Deployment's pods once all are of its present template and Ready, and the old ones are gone."""

        def pods() -> list[dict] | None:
            if not (found := self.kube.get("Deployment.apps", deployment, namespace)):
                return None
            labels = ",".join(map("=".join, found["spec"]["selector"]["matchLabels"].items()))
            items, status = self.kube.list("Pod", namespace, labels=labels), found["status"]
            ready = [pod for pod in items if self.kube.condition(pod, "Ready").get("status") == "True"]
            staying = [pod for pod in ready if "deletionTimestamp" not in pod["metadata"]]
            counts = {len(items), len(staying), status.get("updatedReplicas"), found["spec"]["replicas"]}
            return (
                items if len(counts) == 1 and status["observedGeneration"] == found["metadata"]["generation"] else None
            )

        return wait_for(pods, timeout, f"the pods of {deployment}", slowest=0.5)

    def report(self) -> str:
        """The pods, the latest warnings and the end of each container's log."""
        warnings = self.kubectl("events", "--all-namespaces", "--types=Warning").splitlines()[-20:]
        lines = [self.kubectl("get", "pods", "--all-namespaces"), *warnings]
        for log in sorted(Path("/var/log/pods").glob("*/*/*.log")):
            lines += [f"--- {log}", *(line[:400] for line in log.read_text(errors="replace").splitlines()[-12:])]
        return "\n".join(lines)

    def _start_runtime(self) -> None:
        storage = {"filesystem": {"rootdirectory": "/var/lib/registry"}}
        config = {"version": "0.1", "storage": storage, "http": {"addr": f":{images.PORT}"}}
        registry = self.serve(DEBIAN / "bin/docker-registry", "serve", self.write("registry.json", config))
        self.write("cni/pods.conflist", CNI)
        runtime = self.serve(DEBIAN / "bin/containerd", "--config", self.write("containerd.toml", CONTAINERD))
        registry.wait_until(lambda: listens(images.PORT), "the registry listened")
        pause = images.assemble({"pause": DEBIAN / "bin/catatonit"}, Entrypoint=["/pause", "-P"], User="65535:65535")
        images.push("pause:1", pause)
        runtime.wait_until(Path(RUNTIME).exists, "containerd listened")

    def _start_controllers(self) -> None:
        common = [f"--kubeconfig={self.admin}", "--leader-elect=false", "--secure-port=0"]
        self.serve(TOOLS / "kube-scheduler", *common)
        self.serve(
            TOOLS / "kube-controller-manager",
            *common,
            f"--root-ca-file={self.ca.certificate}",
            f"--service-account-private-key-file={self.folder / 'service-accounts.key'}",
            f"--flex-volume-plugin-dir={SCRATCH / 'volume-plugins'}",
        )

    def _start_kubelet(self) -> None:
        config = {
            "apiVersion": "kubelet.config.k8s.io/v1beta1",
            "kind": "KubeletConfiguration",
            "containerRuntimeEndpoint": f"unix://{RUNTIME}",
            "authentication": {"anonymous": {"enabled": False}, "webhook": {"enabled": False}},
            "authorization": {"mode": "AlwaysAllow"},
            "clusterDNS": [NODE],
            "clusterDomain": "cluster.local",
            "volumePluginDir": str(SCRATCH / "volume-plugins"),
            "protectKernelDefaults": True,
            "failSwapOn": False,
            "maxOpenFiles": resource.getrlimit(resource.RLIMIT_NOFILE)[1],
            "evictionHard": {"memory.available": "100Mi"},
            "featureGates": {"KubeletCrashLoopBackOffMax": True},
            "crashLoopBackOff": {"maxContainerRestartPeriod": "10s"},
        }
        config["authentication"]["x509"] = {"clientCAFile": str(self.ca.certificate)}
        score = Path("/proc/self/oom_score_adj").read_text().strip()
        flags = [f"--kubeconfig={self.admin}", f"--node-ip={NODE}", f"--oom-score-adj={score}"]
        self.serve(TOOLS / "kubelet", f"--config={self.write('kubelet.json', config)}", *flags)

    def _start_network(self) -> None:
        flags = [f"--kubeconfig={self.admin}", f"--cluster-cidr={PODS}", "--oom-score-adj=1000"]
        self.serve(TOOLS / "kube-proxy", *flags, "--conntrack-max-per-core=0", "--iptables-localhost-nodeports=false")
        corefile = COREFILE.format(node=NODE, kubeconfig=self.admin, registry=sandbox.REGISTRY_HOST)
        dns = self.serve(OWN_TOOLS / "bin/coredns", "-conf", self.write("Corefile", corefile))
        dns.wait_until(lambda: listens(53, NODE), "CoreDNS listened")

    def _takes_pods(self) -> bool:
        node = self.kube.get("Node", HOSTNAME)
        return self.kube.condition(node, "Ready").get("status") == "True" and not node["spec"].get("taints")


def status_of(pod: dict, container: str) -> dict:
    return next((each for each in pod["status"].get("containerStatuses", []) if each["name"] == container), {})


def restarts(pod: dict) -> dict[str, int]:
    return {each["name"]: each["restartCount"] for each in pod["status"]["containerStatuses"]}
