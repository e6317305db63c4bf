"""What the oracle must be told, in a module for each service. Each table is optional, and is keyed by "Kind.service".

KINDS           How the kind's example is said to Terraform
DEPARTURES      Paths, with wildcards, where unset means something else to trimtab than to Terraform, and why
OTHER_DEFAULTS  Paths where removing a field gives another value than Terraform's default, and why
"""

from dataclasses import replace

from oracle.terraform import Terraform
from oracle.tofu import snake
from rig.tables import tables

KINDS, DEPARTURES, OTHER_DEFAULTS = (
    {kind: row for table in tables(__name__, name) for kind, row in table.items()}
    for name in ("KINDS", "DEPARTURES", "OTHER_DEFAULTS")
)


def terraform_for(kind: str) -> Terraform:
    """With its `type` filled in."""
    name, service = kind.split(".")[:2]
    prefix = "" if service in ("ec2", "elbv2") else f"{service}_"
    known = KINDS.get(f"{name}.{service}", Terraform())
    return replace(known, type=known.type or f"aws_{prefix}{snake(name)}")
