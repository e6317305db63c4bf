"""What the tables say that unset means, against the schema of terraform-provider-aws.

An optional argument that is not computed is "clear", and a computed one is "aws". The schema does not say whether a
block is computed, nor anything of the fields of an argument that is a list of objects, so those go unchecked.
"""

import fnmatch

import pytest

from life.values import values_at
from oracle.services import DEPARTURES, OTHER_DEFAULTS, terraform_for
from oracle.test_opentofu import KINDS, Subject
from oracle.tofu import provider_schemas, snake
from rig.declarations import declarations


@pytest.fixture(scope="module")
def schemas(tmp_path_factory):
    return provider_schemas(tmp_path_factory.mktemp("schema"))


def terraforms_meaning(block, path):
    """ "clear", "aws", or None where the schema does not tell."""
    name, _, rest = path.partition(".")
    plain = {
        key.replace("_", ""): value
        for part in ("attributes", "block_types")
        for key, value in block.get(part, {}).items()
    }
    found = plain.get(name.lower(), {})
    if rest:
        return terraforms_meaning(found.get("block", {}), rest)
    return ("aws" if found.get("computed") else "clear") if found.get("optional") else None


@pytest.mark.parametrize("kind", [kind for kind in KINDS if not terraform_for(kind).absent])
def test_unset_means_what_it_does_to_terraform(kind, schemas):
    name = kind.removesuffix(".aws.upbound.io")
    block = schemas[terraform_for(kind).type]["block"]
    differing = [
        path
        for path, field in declarations()[kind].items()
        if field.unset and terraforms_meaning(block, path) not in (None, field.unset)
    ]
    reasons = [glob for globs in DEPARTURES.get(name, {}) for glob in globs.split()]
    unexplained = [path for path in differing if not any(fnmatch.fnmatchcase(path, glob) for glob in reasons)]
    assert not unexplained, f"declare these as Terraform does, or give the reason in oracle/services: {unexplained}"
    assert [glob for glob in reasons if not fnmatch.filter(differing, glob)] == [], "these depart no longer"


@pytest.mark.parametrize("kind", KINDS)
def test_a_cleared_field_has_terraforms_default(kind, unstarted_trimtab, tmp_path, provider):
    """A plan shows the defaults of what the kind's test spec leaves out, in the blocks that it has."""
    clear = {path: field for path, field in declarations()[kind].items() if field.unset == "clear" and path != "tags"}
    if not clear:
        pytest.skip("nothing is cleared")
    unstarted_trimtab.flags["kinds"] = kind
    subject = Subject(kind, unstarted_trimtab, tmp_path, provider)
    planned, differing = subject.tofu.planned(), {}
    for path, field in clear.items():
        argument = ".".join(map(snake, path.split(".")))
        defaults = (
            [] if field.type == "block" or values_at(subject.arguments, argument) else values_at(planned, argument)
        )
        if defaults and str(defaults[0] or "") != str(field.cleared or ""):
            differing[path] = (field.cleared, defaults[0])
    assert set(differing) == set(OTHER_DEFAULTS.get(kind.removesuffix(".aws.upbound.io"), {})), differing
