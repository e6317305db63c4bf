"""A loopback registry that serves Crossplane packages."""

import gzip
import hashlib
import io
import json
import tarfile
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Self
from urllib.parse import urlsplit

import yaml

OCI = "application/vnd.oci.image."


def _digest(data: bytes) -> str:
    return "sha256:" + hashlib.sha256(data).hexdigest()


class Registry:
    """A context manager. A name is REPOSITORY:TAG, and adding one returns the reference to install."""

    def __init__(self) -> None:
        self._blobs: dict[str, bytes] = {}
        self._tags: dict[str, dict[str, str]] = {}
        answer = self._answer

        class Handler(BaseHTTPRequestHandler):
            def do_GET(self) -> None:
                body = answer(urlsplit(self.path).path)
                self.send_response_only(404 if body is None else 200)
                body = body or b"{}"
                self.send_header("Content-Type", OCI + "manifest.v1+json")
                self.send_header("Content-Length", str(len(body)))
                self.send_header("Docker-Content-Digest", _digest(body))
                self.end_headers()
                self.wfile.write(body if self.command == "GET" else b"")

            do_HEAD = do_GET

            def log_message(self, *_: object) -> None:
                """Clients try TLS first, which is no error."""

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.address = f"127.0.0.1:{self._server.server_port}"

    def __enter__(self) -> Self:
        threading.Thread(target=self._server.serve_forever, daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self._server.shutdown()
        self._server.server_close()

    def add_archive(self, name: str, path: Path | str) -> str:
        """Serves what `make xpkg` wrote."""
        with tarfile.open(path) as tar:
            files = {member: tar.extractfile(member).read() for member in tar.getnames()}
        self._blobs |= {_digest(data): data for data in files.values()}
        [manifest] = json.loads(files["index.json"])["manifests"]
        return self._tag(name, manifest["digest"])

    def add(self, name: str, documents: list[dict]) -> str:
        """Serves a package of these objects, its metadata first. It has no program."""
        text, layer = yaml.dump_all(documents, Dumper=yaml.CSafeDumper).encode(), io.BytesIO()
        with tarfile.open(fileobj=layer, mode="w") as tar:
            entry = tarfile.TarInfo("package.yaml")
            entry.size = len(text)
            tar.addfile(entry, io.BytesIO(text))
        rootfs = {"type": "layers", "diff_ids": [_digest(layer.getvalue())]}
        config = {"architecture": "amd64", "os": "linux", "config": {}, "rootfs": rootfs}
        base = self._blob("layer.v1.tar+gzip", gzip.compress(layer.getvalue(), 1, mtime=0))
        manifest = {
            "schemaVersion": 2,
            "mediaType": OCI + "manifest.v1+json",
            "config": self._blob("config.v1+json", json.dumps(config).encode()),
            "layers": [base | {"annotations": {"io.crossplane.xpkg": "base"}}],
        }
        return self._tag(name, self._blob("manifest.v1+json", json.dumps(manifest).encode())["digest"])

    def _blob(self, media: str, data: bytes) -> dict:
        self._blobs[_digest(data)] = data
        return {"mediaType": OCI + media, "digest": _digest(data), "size": len(data)}

    def _tag(self, name: str, digest: str) -> str:
        repository, tag = name.split(":")
        self._tags.setdefault(repository, {})[tag] = digest
        return f"{self.address}/{name}"

    def _answer(self, path: str) -> bytes | None:
        if path == "/v2/":
            return b"{}"
        repository, sort, name = path.removeprefix("/v2/").rsplit("/", 2)
        tags = self._tags.get(repository, {})
        if sort == "tags":
            return json.dumps({"name": repository, "tags": list(tags)}).encode()
        return self._blobs.get(tags.get(name, name))
