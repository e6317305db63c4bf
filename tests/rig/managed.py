"""Building managed resources, and reading what trimtab writes on them."""

from rig.front.control import REGION
from rig.process import ROOT

EXAMPLES = ROOT / "examples"
EXTERNAL_NAME = "crossplane.io/external-name"
FINALIZER = "finalizer.managedresource.crossplane.io"


def ec2_object(kind: str, name: str, /, *, config: str | None = None, **for_provider: object) -> dict:
    spec = {"forProvider": {"region": REGION, **for_provider}}
    if config:
        spec["providerConfigRef"] = {"name": config}
    return {"apiVersion": "ec2.aws.upbound.io/v1beta1", "kind": kind, "metadata": {"name": name}, "spec": spec}


def edit(**for_provider: object) -> dict:
    """A merge patch of these fields."""
    return {"spec": {"forProvider": for_provider}}


def annotations(obj: dict) -> dict[str, str]:
    return obj["metadata"].get("annotations", {})


def external_name(obj: dict) -> str | None:
    return annotations(obj).get(EXTERNAL_NAME)
