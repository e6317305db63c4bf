"""The Crossplane package. CROSSPLANE_DIR names one source tree of Crossplane 1.20, with its program at the top."""

import contextlib
import gzip
import io
import json
import os
import tarfile
import threading
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
import yaml

from containers.kubelet import podman
from rig import load_manifests, pki, wait_for
from rig.cluster import NAMESPACE
from rig.inventory import inventory
from rig.managed import EXAMPLES, edit
from rig.process import ROOT, Process, clean_environment
from rig.provider_config import credentials_secret, provider_config

SOURCE = Path(os.environ.get("CROSSPLANE_DIR", ""))


def answers(probe):
    with contextlib.suppress(OSError), contextlib.closing(HTTPConnection("127.0.0.1", probe["port"])) as connection:
        connection.request("GET", probe["path"])
        return connection.getresponse().status == 200


@pytest.fixture
def package():
    """The archive's files, with its manifest under "manifest"."""
    with tarfile.open(os.environ["XPKG"]) as tar:
        files = {name.replace("blobs/sha256/", "sha256:"): tar.extractfile(name).read() for name in tar.getnames()}
    [entry] = json.loads(files["index.json"])["manifests"]
    return files | {"manifest": files[entry["digest"]]}


@pytest.fixture
def image():
    name = podman("pull", "--quiet", f"oci-archive:{os.environ['XPKG']}").stdout.strip()
    podman("tag", name, "localhost/trimtab-package")
    yield "localhost/trimtab-package"
    podman("rmi", "--force", name)


@pytest.fixture
def registry(package):
    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            body = package["manifest"] if "/manifests/" in self.path else package.get(self.path.split("/")[-1], b"{}")
            self.send_response_only(200)
            self.send_header("Content-Type", "application/vnd.oci.image.manifest.v1+json")
            self.send_header("Content-Length", str(len(body)))
            self.send_header("Docker-Content-Digest", json.loads(package["index.json"])["manifests"][0]["digest"])
            self.end_headers()
            self.wfile.write(body if self.command == "GET" else b"")

        do_HEAD = do_GET

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"127.0.0.1:{server.server_port}"
        server.shutdown()


def test_it_holds_one_provider_and_the_crds(package, image):
    layers = json.loads(package["manifest"])["layers"]
    [base] = [layer for layer in layers if layer.get("annotations") == {"io.crossplane.xpkg": "base"}]
    with tarfile.open(fileobj=io.BytesIO(gzip.decompress(package[base["digest"]]))) as tar:
        meta, *crds = yaml.load_all(tar.extractfile("package.yaml"), yaml.CSafeLoader)
    assert (meta["kind"], meta["spec"]["capabilities"]) == ("Provider", ["SafeStart"])
    assert {crd["kind"] for crd in crds} == {"CustomResourceDefinition"}
    outside = podman("run", "--rm", "--network", "none", image)
    assert (outside.returncode, "this is not a pod" in outside.stderr) == (2, True), outside.stderr


@pytest.mark.skipif("CROSSPLANE_DIR" not in os.environ, reason="CROSSPLANE_DIR names no build of Crossplane")
@pytest.mark.parametrize("configured", [False, True], ids=["as it comes", "with the runtime configuration"])
def test_crossplane_installs_it_and_its_pod_runs(cluster, kube, aws, registry, image, kubelet, tmp_path, configured):
    kube.wait_established(kube.apply(load_manifests(sorted((SOURCE / "cluster/crds").glob("*.yaml")))))
    kube.apply(
        {"apiVersion": "v1", "kind": "ServiceAccount", "metadata": {"name": "crossplane", "namespace": NAMESPACE}}
    )
    pki.Authority(tmp_path).client("tls")
    env = clean_environment() | {"KUBECONFIG": str(cluster.kubeconfig("admin"))}
    core = ["core", "start", "--namespace", NAMESPACE, "--webhook-enabled=false", "--tls-client-certs-dir", tmp_path]
    core += ["--xpkg-cache-dir", tmp_path, "--metrics-port", 0, "--health-probe-port", 0, "--registry", registry]
    runtime, provider = load_manifests(ROOT / "deploy/xpkg/provider.yaml")
    provider["spec"]["package"] = f"{registry}/provider-trimtab:v1"
    kube.apply([runtime if configured else runtime | {"spec": {}}, provider])

    def is_bound(binding):
        name = binding["roleRef"]["name"]
        return name.startswith("crossplane:provider:") and binding.get("subjects") and kube.get("ClusterRole", name)

    with contextlib.ExitStack() as stack:
        for args in (core, ["rbac", "start"]):
            crossplane = Process([SOURCE / "crossplane", *args], tmp_path / "crossplane.log", env)
            stack.callback(crossplane.stop)
        crossplane.wait_until(
            lambda: kube.list("Deployment", NAMESPACE) and any(map(is_bound, kube.list("ClusterRoleBinding"))),
            "Crossplane had installed the package",
            timeout=400,
        )
    [deployment] = kube.list("Deployment", NAMESPACE)
    assert "args" not in deployment["spec"]["template"]["spec"]["containers"][0]
    pod = kubelet(deployment, image)
    wait_for(lambda: all(map(answers, [*pod.probes(), {"port": 8080, "path": "/metrics"}])), 90)

    network = load_manifests(EXAMPLES / "network.yaml")
    bucket = {"apiVersion": "s3.aws.upbound.io/v1beta1", "kind": "Bucket", "metadata": {"name": "through-the-service"}}
    objects = [*network, bucket | edit(region="us-east-1")]
    kube.apply([credentials_secret(aws.key), provider_config(aws.url), objects])
    kube.wait_ready(objects, timeout=180)
    assert "CreateVpc" in pod.run("package-runtime", "trimtab", "journal", "history").stdout
    kube.delete(objects)
    kube.wait_gone(objects, timeout=180)
    assert inventory(aws) == {}
    refused = {
        (request.verb, request.resource)
        for request in cluster.audit.requests(pod.spec["serviceAccountName"])
        if request.status == 403
    }
    assert refused <= {("delete", "providerconfigusages")}, "the garbage collector removes those"
