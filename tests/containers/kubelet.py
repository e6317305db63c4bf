"""Stands in for the kubelet: runs the pod of a Deployment under podman, on this machine's network."""

import base64
import copy
import json
import os
import secrets
import subprocess
from pathlib import Path
from urllib.parse import urlsplit

from rig import Cluster
from rig.cluster import NAMESPACE

TOKEN = "/var/run/secrets/kubernetes.io/serviceaccount"
USER = 2000


def podman(*args: object) -> subprocess.CompletedProcess:
    return subprocess.run(["podman", *map(str, args)], capture_output=True, text=True, timeout=120, check=False)


class Running:
    """podman knows neither projected volumes nor a cluster's Secrets, so every volume becomes a folder."""

    def __init__(self, cluster: Cluster, owner: dict, folder: Path, image: str):
        self.cluster, self.name = cluster, f"{owner['metadata']['name'][:30]}-{secrets.token_hex(3)}"
        self.folder = folder / self.name
        self.spec = spec = copy.deepcopy(owner["spec"]["template"]["spec"])
        volumes = spec.setdefault("volumes", [])
        if spec.get("automountServiceAccountToken", True):
            volumes.append({"name": "automounted", "projected": {}})
            for container in spec["containers"]:
                container["volumeMounts"].append({"name": "automounted", "mountPath": TOKEN, "readOnly": True})
        spec["volumes"] = [{"name": v["name"], "hostPath": {"path": str(self._fill(v))}} for v in volumes]
        for container in spec["containers"]:
            self._prepare(container, image)
        spec |= {"hostNetwork": True, "restartPolicy": "Always"}
        manifest = self.folder / "pod.json"
        manifest.write_text(
            json.dumps({"apiVersion": "v1", "kind": "Pod", "metadata": {"name": self.name}, "spec": spec})
        )
        done = podman("kube", "play", manifest)
        if done.returncode:
            self.remove()
            raise AssertionError(done.stderr + done.stdout)

    def _prepare(self, container: dict, image: str) -> None:
        api = urlsplit(self.cluster.url)
        fields = {"metadata.name": self.name, "metadata.namespace": NAMESPACE}
        env = {"KUBERNETES_SERVICE_HOST": api.hostname, "KUBERNETES_SERVICE_PORT": str(api.port)}
        # As in rig.Trimtab, a call that ignored the endpoint would get nowhere.
        env |= {"https_proxy": "http://127.0.0.1:1", "no_proxy": "127.0.0.1", "AWS_EC2_METADATA_DISABLED": "true"}
        for item in container.get("env", []):
            value = fields[item["valueFrom"]["fieldRef"]["fieldPath"]] if "valueFrom" in item else item["value"]
            env[item["name"]] = env.get(value.removeprefix("$(").removesuffix(")"), value)
        container |= {"image": image, "imagePullPolicy": "Never"}
        container["env"] = [{"name": name, "value": value} for name, value in env.items()]
        # podman would run probes with curl inside the container. probes() gives them to the test.
        container["probes"] = [container.pop(key) for key in ("livenessProbe", "readinessProbe") if key in container]
        container.pop("ports", None)

    def _fill(self, volume: dict) -> Path:
        files = {}
        if "projected" in volume:
            token = self.cluster.service_account_token(self.spec["serviceAccountName"])
            files = {"token": token.encode(), "ca.crt": self.cluster.ca.certificate.read_bytes()}
            files["namespace"] = NAMESPACE.encode()
        elif source := volume.get("secret"):
            data = self.cluster.kube.get("Secret", source["secretName"], NAMESPACE)["data"]
            items = source.get("items") or [{"key": key, "path": key} for key in data]
            files = {item["path"]: base64.b64decode(data[item["key"]]) for item in items}
        path = self.folder / volume["name"]
        path.mkdir(parents=True)
        os.chown(path, 0, USER)
        path.chmod(0o2777)
        for name, content in files.items():
            (path / name).write_bytes(content)
            (path / name).chmod(volume.get("secret", {}).get("defaultMode", 0o644))
        return path

    def probes(self) -> list[dict]:
        return [probe["httpGet"] for container in self.spec["containers"] for probe in container["probes"]]

    def run(self, container: str, *argv: str) -> subprocess.CompletedProcess:
        return podman("exec", f"{self.name}-{container}", *argv)

    def logs(self, *containers: str) -> str:
        names = containers or [container["name"] for container in self.spec["containers"]]
        return "".join(podman("logs", f"{self.name}-{name}").stderr for name in names)

    def remove(self) -> None:
        podman("pod", "rm", "--force", "--time", 0, self.name)
