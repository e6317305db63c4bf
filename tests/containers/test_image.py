"""The image that deploy/Containerfile builds."""

import json
import os
from pathlib import Path

from containers.kubelet import podman
from rig.product import STAGES


def test_the_image_is_small_and_trusts_the_usual_roots():
    [image] = json.loads(podman("image", "inspect", os.environ["IMAGE"]).stdout)
    assert image["Config"]["User"] == "2000:2000"
    assert image["Size"] < 40e6
    root = Path(podman("image", "mount", os.environ["IMAGE"]).stdout.strip())
    try:
        assert (root / "etc/ssl/certs/ca-certificates.crt").read_text().count("BEGIN CERTIFICATE") > 100
        assert {path.name for path in (root / "usr/bin").iterdir()} == {"trimtab", *(f"trimtab-{s}" for s in STAGES)}
    finally:
        podman("image", "unmount", os.environ["IMAGE"])
