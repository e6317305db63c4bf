"""Runs Helm on deploy/chart."""

import json
import subprocess
from pathlib import Path

import yaml

from rig.cluster import NAMESPACE, Cluster
from rig.process import ROOT, TOOLS, clean_environment

CHART = ROOT / "deploy/chart"


class HelmError(Exception):
    pass


def helm(*args: object, values: dict | None = None) -> str:
    argv = [TOOLS / "helm", *map(str, args), *(["--values", "-"] if values is not None else [])]
    env = clean_environment() | {"KUBECONFIG": "/nonexistent"}
    done = subprocess.run(argv, env=env, input=json.dumps(values), capture_output=True, text=True, check=False)
    if done.returncode:
        raise HelmError(done.stderr + done.stdout)
    return done.stdout


def render(release: str = "trimtab", namespace: str = NAMESPACE, **values: object) -> list[dict]:
    text = helm("template", release, CHART, "--namespace", namespace, values=values)
    return [document for document in yaml.load_all(text, yaml.CSafeLoader) if document]


def sign_in(cluster: Cluster, release: str, **values: object) -> Path:
    """Grants another release's rights, and returns a kubeconfig for its ServiceAccount."""
    cluster.grant(render(release, **values))
    return cluster.kubeconfig(auth={"token": cluster.service_account_token(release)})
