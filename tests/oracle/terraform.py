"""How each kind's example is said to Terraform, where the rules do not tell."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class Terraform:
    """How the oracle says the same to Terraform, where the rules do not tell."""

    type: str | None = None
    """By default "aws_", the service and the kind in snake case. EC2's and ELBv2's lack the service."""

    name: str = "example"
    """The object's name."""

    named_by: str | None = None
    """The argument that upstream fills from the external name, which is otherwise the id."""

    import_id: str = "{id}"
    """What Terraform imports it by, filled from atProvider."""

    external_name: str | None = None
    """Upstream's external name, filled from Terraform's state, where it is neither of those."""

    unread: Sequence[str] = ()
    """Arguments that AWS does not return, so that any import has them to set in Terraform's own state."""

    adjust_spec: Callable[[dict], object] = id
    """Takes out of the spec, for both sides, what Terraform refuses, ignores or keeps only a hash of."""

    adjust: Callable[[dict], object] = id
    """Changes the arguments in place."""

    adjust_import: Callable[[dict], object] = id
    """The same, for an import alone: Terraform guesses some values that AWS does not return."""

    applies: int = 1
    """How often Terraform must apply it. Its create may leave something to the first update."""

    not_made: str | None = None
    """Why Terraform cannot make it here, so that only the import is compared."""

    absent: str | None = None
    """Why Terraform has nothing to compare it with."""


def ignoring(*names: str) -> Callable[[dict], object]:
    """For arguments that an import leaves empty, and whose default would then force a replacement."""
    return lambda arguments: arguments.update(lifecycle={"ignore_changes": list(names)})
