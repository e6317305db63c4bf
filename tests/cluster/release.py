"""The chart's release, installed as docs/install.md says."""

from pathlib import Path

from cluster import images
from cluster.node import Node
from rig import Front, chart
from rig.cluster import NAMESPACE
from rig.provider_config import provider_config

PREVIOUS = "760cb40"  # the commit whose image and chart are upgraded; deploy/deploy.mk builds it


def helm(node: Node, *args: object, values: dict | None = None) -> str:
    return chart.helm(*args, "--kubeconfig", node.admin, "--namespace", NAMESPACE, values=values)


def push(tree: str = "current") -> str:
    """Pushes the image of "current" or PREVIOUS, with the tag that its chart asks for, and returns the repository."""
    version = chart.helm("show", "chart", chart_of(tree)).partition("appVersion:")[2].split()[0].strip('"')
    name = images.push(f"{tree}/trimtab:{version}", (images.BUILT / f"{tree}.tar").read_bytes())
    return name.rpartition(":")[0]


def chart_of(tree: str) -> Path:
    return chart.CHART if tree == "current" else images.BUILT / tree / "deploy/chart"


def install(node: Node, aws: Front, tree: str = "current", **values: object) -> dict:
    """Returns the ProviderConfig `default`. Variables give the executor the identity that EKS would."""
    env = {"AWS_ACCESS_KEY_ID": aws.key.id, "AWS_SECRET_ACCESS_KEY": aws.key.secret}
    env |= {"AWS_EC2_METADATA_DISABLED": "true"}
    executor = {"env": [{"name": name, "value": value} for name, value in env.items()]} | values.pop("executor", {})
    args = ["--create-namespace", "--wait", "--set", f"image.repository={push(tree)}"]
    helm(node, "install", "trimtab", chart_of(tree), *args, values=values | {"executor": executor})
    config = provider_config(aws.url)
    config["spec"]["credentials"] = {"source": "IRSA"}
    return node.kube.apply(config)


def upgrade(node: Node, **values: object) -> None:
    """To the present chart and image, with the release's values and these."""
    args = ["--reuse-values", "--wait", "--set", f"image.repository={push()}"]
    helm(node, "upgrade", "trimtab", chart.CHART, *args, values=values)
