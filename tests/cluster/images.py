"""Images that are put together from this machine's files, and the registry that serves them."""

import gzip
import hashlib
import io
import json
import platform
import re
import shlex
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path
from urllib.request import ProxyHandler, Request, build_opener

from cluster.sandbox import REGISTRY_HOST
from rig.process import ROOT

PORT = 5000
REGISTRY = f"{REGISTRY_HOST}:{PORT}"
BUILT = ROOT / "build/cluster"
OCI = "application/vnd.oci.image."
ARCHITECTURE = {"x86_64": "amd64", "aarch64": "arm64"}[platform.machine()]


def _digest(data: bytes) -> str:
    return "sha256:" + hashlib.sha256(data).hexdigest()


def _tar(files: dict[str, bytes | Path]) -> bytes:
    output = io.BytesIO()
    with tarfile.open(fileobj=output, mode="w") as tar:
        for name, content in files.items():
            if isinstance(content, Path):
                tar.add(content.resolve(), name)
            else:
                entry = tarfile.TarInfo(name)
                entry.size = len(content)
                tar.addfile(entry, io.BytesIO(content))
    return output.getvalue()


def assemble(files: dict[str, bytes | Path], **run: object) -> bytes:
    """An image of one layer, as `podman save` writes it. `run` is its configuration, such as Entrypoint or User."""
    layer = _tar(files)
    config = {"architecture": ARCHITECTURE, "os": "linux", "config": run, "history": [{"created_by": "the tests"}]}
    config["rootfs"] = {"type": "layers", "diff_ids": [_digest(layer)]}
    manifest = [{"Config": "config.json", "Layers": ["layer.tar"]}]
    documents = {"config.json": json.dumps(config).encode(), "manifest.json": json.dumps(manifest).encode()}
    return _tar(documents | {"layer.tar": layer})


def of_tree(tree: Path, programs: Path) -> bytes:
    """What the tree's Containerfile would make of these programs. It needs dpkg's records, which the sandbox hides."""
    stage = (tree / "deploy/Containerfile").read_text().replace("\\\n", " ").partition("FROM scratch")[2]
    words = dict(re.findall(r"^(\w+) (.*)", stage, re.MULTILINE))
    labels = dict(label.split("=", 1) for label in shlex.split(words["LABEL"]))
    run = {"Env": words["ENV"].split(), "User": words["USER"], "Entrypoint": json.loads(words["ENTRYPOINT"])}
    with tempfile.TemporaryDirectory() as root:
        subprocess.run([tree / "scripts/rootfs.sh", programs.resolve(), root], cwd=tree, check=True)
        return assemble({path.name: path for path in Path(root).iterdir()}, Labels=labels, **run)


def package(image: Path, crds: bytes, *kinds: str) -> bytes:
    """What `make xpkg` makes of a saved image."""
    with tempfile.TemporaryDirectory() as folder:
        source, output = Path(folder, "crds.yaml"), Path(folder, "package.xpkg")
        source.write_bytes(crds)
        subprocess.run([sys.executable, ROOT / "scripts/xpkg.py", image, source, output, *kinds], check=True)
        return output.read_bytes()


def push(name: str, archive: bytes) -> str:
    """Pushes a saved image or a package as REPOSITORY:TAG, and returns the name by which to pull it."""
    repository, tag = name.split(":")
    base, opener = f"http://127.0.0.1:{PORT}/v2/{repository}", build_opener(ProxyHandler({}))

    def send(method: str, url: str, data: bytes = b"", media: str = "application/octet-stream") -> str:
        with opener.open(Request(url, data, {"Content-Type": media}, method=method), timeout=120) as reply:
            return reply.headers["Location"]

    def upload(media: str, data: bytes) -> dict:
        send("PUT", f"{send('POST', f'{base}/blobs/uploads/')}&digest={_digest(data)}", data)
        return {"mediaType": OCI + media, "digest": _digest(data), "size": len(data)}

    with tarfile.open(fileobj=io.BytesIO(archive)) as tar:
        files = {entry.name: tar.extractfile(entry).read() for entry in tar if entry.isfile()}
    [saved] = json.loads(files["manifest.json"])
    config, layers = upload("config.v1+json", files[saved["Config"]]), []
    for data in (files[path] for path in saved["Layers"]):
        layers.append(upload("layer.v1.tar+gzip", data if data[:2] == b"\x1f\x8b" else gzip.compress(data, 1, mtime=0)))
    manifest = {"schemaVersion": 2, "mediaType": OCI + "manifest.v1+json", "config": config, "layers": layers}
    if "index.json" in files:  # its own manifest has the annotations that Crossplane reads
        [entry] = json.loads(files["index.json"])["manifests"]
        manifest = json.loads(files["blobs/" + entry["digest"].replace(":", "/")])
    send("PUT", f"{base}/manifests/{tag}", json.dumps(manifest).encode(), manifest["mediaType"])
    return f"{REGISTRY}/{name}"
