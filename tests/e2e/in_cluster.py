"""Runs a group as if in a pod: with no kubeconfig, and a ServiceAccount's files in their usual place."""

import shlex
import subprocess
from urllib.parse import urlsplit

import pytest

from rig.cluster import NAMESPACE
from rig.product import default_bin


def as_pod(cluster, tmp_path):
    """The arguments for new_trimtab."""
    if subprocess.run(["unshare", "-Urm", "mount", "-t", "tmpfs", "none", "/var/run"], check=False).returncode:
        pytest.skip("this machine allows no private mount namespace")
    account = tmp_path / "secrets/kubernetes.io/serviceaccount"
    account.mkdir(parents=True)
    (account / "token").write_text(cluster.service_account_token("trimtab"))
    (account / "ca.crt").write_text(cluster.ca.certificate.read_text())
    (account / "namespace").write_text(NAMESPACE)
    inside = shlex.quote('mount --bind "$0" /var/run && exec "$@"')
    places = shlex.join([str(tmp_path), str(default_bin() / "trimtab")])
    (tmp_path / "trimtab").write_text(f'#!/bin/sh\nexec unshare -Urm sh -c {inside} {places} "$@"\n')
    (tmp_path / "trimtab").chmod(0o700)
    server = urlsplit(cluster.url)
    env = {"KUBERNETES_SERVICE_HOST": server.hostname, "KUBERNETES_SERVICE_PORT": str(server.port), "POD_NAME": "pod-0"}
    return {"bin": tmp_path, "env": env, "kubeconfig": None}
