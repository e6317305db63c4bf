"""Usage: xpkg.py IMAGE.tar CRDS.yaml|--beside OUT.xpkg [KINDS]

Makes the Crossplane package from a saved image of trimtab, by adding a layer with package.yaml and an entrypoint that
needs no arguments: KINDS, from which the CRDs were printed, is its --kinds. The result is at once an OCI layout and the
archive that `crossplane xpkg push` takes.

With --beside the package has no CRD, since Crossplane installs none of a package's if another package has one of them.
Its program then installs and takes CRDs as the chart's does.
"""

import gzip
import hashlib
import io
import json
import sys
import tarfile
from pathlib import Path
from typing import Any

META = Path(__file__).resolve().parents[1] / "deploy/xpkg/crossplane.yaml"
OCI = "application/vnd.oci.image."
MARK = "io.crossplane.xpkg"
ADDRESSES = ["METRICS_BIND_ADDRESS=:8080", "HEALTH_PROBE_BIND_ADDRESS=:8081"]


def digest(data: bytes) -> str:
    return "sha256:" + hashlib.sha256(data).hexdigest()


def archive(files: dict[str, bytes]) -> bytes:
    output = io.BytesIO()
    with tarfile.open(fileobj=output, mode="w") as tar:
        for name, data in files.items():
            entry = tarfile.TarInfo(name)
            entry.size = len(data)
            tar.addfile(entry, io.BytesIO(data))
    return output.getvalue()


def read_image(path: Path) -> tuple[dict[str, Any], list[bytes]]:
    """The configuration and the uncompressed layers of what `podman save` or `docker save` wrote."""
    with tarfile.open(path) as tar:

        def read(name: str) -> bytes:
            member = tar.extractfile(name)
            if member is None:
                raise SystemExit(f"{path}: {name} is not a file")
            data = member.read()
            return gzip.decompress(data) if data.startswith(b"\x1f\x8b") else data

        [manifest] = json.loads(read("manifest.json"))
        return json.loads(read(manifest["Config"])), [read(name) for name in manifest["Layers"]]


def build(config: dict[str, Any], layers: list[bytes], crds: bytes | None, kinds: list[str]) -> bytes:
    files: dict[str, bytes] = {}

    def blob(media: str, data: bytes) -> dict[str, Any]:
        files[path_of(digest(data))] = data
        return {"mediaType": OCI + media, "digest": digest(data), "size": len(data)}

    def path_of(name: str) -> str:
        return "blobs/" + name.replace(":", "/")

    package = archive({"package.yaml": META.read_bytes() + (b"---\n" + crds.removeprefix(b"---\n") if crds else b"")})
    stored = [blob("layer.v1.tar+gzip", gzip.compress(layer, 6, mtime=0)) for layer in [*layers, package]]
    stored[-1]["annotations"] = {MARK: "base"}

    config["rootfs"]["diff_ids"].append(digest(package))
    config["history"].append({"created_by": "make xpkg"})
    run = config["config"]
    run["Entrypoint"] = ["trimtab", "run", *(f"--kinds={each}" for each in kinds)]
    run["Entrypoint"] += ["--install-crds", "--beside"] if crds is None else []
    run["Env"] += ADDRESSES
    # The archive form has no annotations, so Crossplane's tools carry them as labels.
    run["Labels"][f"{MARK}:{stored[-1]['digest']}"] = "base"

    described = blob("config.v1+json", json.dumps(config).encode())
    manifest = {"schemaVersion": 2, "mediaType": OCI + "manifest.v1+json", "config": described, "layers": stored}
    index = {"schemaVersion": 2, "manifests": [blob("manifest.v1+json", json.dumps(manifest).encode())]}
    legacy = [{"Config": path_of(described["digest"]), "Layers": [path_of(layer["digest"]) for layer in stored]}]
    documents = {"oci-layout": {"imageLayoutVersion": "1.0.0"}, "index.json": index, "manifest.json": legacy}
    return archive({name: json.dumps(document).encode() for name, document in documents.items()} | files)


def main() -> None:
    if len(sys.argv) not in (4, 5):
        raise SystemExit(__doc__)
    image, crds, output = map(Path, sys.argv[1:4])
    definitions = None if sys.argv[2] == "--beside" else crds.read_bytes()
    output.write_bytes(build(*read_image(image), definitions, sys.argv[4:]))


if __name__ == "__main__":
    main()
