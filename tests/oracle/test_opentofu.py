"""Each kind, made by upstream's engine and taken over by trimtab, and the other way round."""

import hashlib
import json
import re

import pytest

from e2e import upstream
from e2e.shorthand import at_provider, differences
from life import subject as life
from life.example import examples
from life.simulation import Simulation
from life.stepper import Stepper
from life.values import merged
from oracle.services import terraform_for
from oracle.tofu import Tofu, snake
from rig import quiet, wait_for
from rig.managed import external_name

TIME = re.compile(r"^(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d:\d\d)(?:\.\d+)?(?:Z| \+0000 UTC)$")
NOTHING = ("0001-01-01T00:00:00Z", hashlib.sha1(b"").hexdigest())  # no time, and no user data
KINDS = [kind for kind in examples() if kind.endswith(".upbound.io")]


def at_first_version(value, schema):
    """There a block is a list of one."""
    if isinstance(value, dict) and schema["type"] == "array":
        return at_first_version([value], schema)
    if isinstance(value, list):
        return [at_first_version(item, schema["items"]) for item in value]
    if isinstance(value, dict) and "properties" in schema:
        return {name: at_first_version(inner, schema["properties"][name]) for name, inner in value.items()}
    return value


def prepared(example, aws):
    """Makes the example's prerequisites, and returns its forProvider with values in place of references."""
    with Stepper(aws) as stepper:
        world = Simulation(stepper, own=True)
        made = life.Subject(world, example)
        spec = merged(made.resolved(world.written_back(made.obj)), made.script.start)
    aws.skew = 0
    return spec


def secret_value(reference, secrets):
    if isinstance(reference, list):
        return [secret_value(each, secrets) for each in reference]
    [secret] = [each for each in secrets if each["metadata"]["name"] == reference["name"]]
    return secret["stringData"][reference["key"]]


def give_secrets(arguments, secrets):
    """Terraform takes the values themselves."""
    for name in [name for name in arguments if name.endswith("_secret_ref")]:
        arguments[name.removesuffix("_secret_ref")] = secret_value(arguments.pop(name), secrets)


def to_arguments(value, schema):
    if isinstance(value, list):
        return [to_arguments(item, schema["items"]) for item in value]
    if isinstance(value, dict) and "properties" in schema:
        return {snake(name): to_arguments(inner, schema["properties"][name]) for name, inner in value.items()}
    return value


def from_state(value, schema, empty):
    """Terraform's state in the schema's shape, without the values in `empty`."""
    if isinstance(value, list) and schema["type"] == "object":
        return from_state(next(iter(value), None), schema, empty)
    if isinstance(value, list) != (schema["type"] == "array"):  # the name means something else in this version
        return None
    if isinstance(value, list):
        return [from_state(item, schema["items"], empty) for item in value]
    if isinstance(value, dict) and "properties" in schema:
        found = {name: from_state(value.get(snake(name)), inner, empty) for name, inner in schema["properties"].items()}
        return {name: inner for name, inner in found.items() if inner not in empty}
    return value


def meaning(value):
    """Terraform respells documents and times, and has its own order for sets."""
    if isinstance(value, dict):
        return {name: meaning(inner) for name, inner in sorted(value.items())}
    if isinstance(value, list):
        return sorted(map(meaning, value), key=lambda item: str(without_blanks(item)))
    if isinstance(value, str) and value.startswith("{"):
        return meaning(json.loads(value))
    if value in NOTHING:
        return ""
    return TIME.sub(r"\1T\2Z", value) if isinstance(value, str) else value


def without_blanks(value):
    return {name: without_blanks(inner) for name, inner in value.items() if inner} if isinstance(value, dict) else value


def complete(blocks, schema):
    """In JSON, a block that Terraform takes as an attribute must name every argument."""
    names = [name for name in schema["items"]["properties"] if not name.endswith(("Ref", "Refs", "Selector"))]
    return [dict.fromkeys(map(snake, names)) | block for block in blocks]


class Subject:
    def __init__(self, kind, trimtab, folder, provider):
        example, self.kind = examples()[kind], kind.partition(".")[0]
        self.terraform = terraform = terraform_for(kind)
        if terraform.absent:
            pytest.skip(terraform.absent)
        trimtab.cluster.kube.apply(example.secrets)
        [crd] = [c["spec"] for c in trimtab.crds() if f"{c['spec']['names']['kind']}.{c['spec']['group']}" == kind]
        schema = crd["versions"][0]["schema"]["openAPIV3Schema"]["properties"]
        self.spec_schema = schema["spec"]["properties"]["forProvider"]
        self.status_schema = schema["status"]["properties"]["atProvider"]
        fields = self.spec_schema["properties"]
        self.spec = at_first_version(prepared(example, trimtab.aws), self.spec_schema)
        if self.spec.get("interfaceType") == "interface":  # Terraform takes only the special types
            del self.spec["interfaceType"]
        terraform.adjust_spec(self.spec)
        head = {"apiVersion": f"{crd['group']}/v1beta1", "kind": self.kind, "metadata": {"name": terraform.name}}
        self.manifest = head | {"spec": {"forProvider": self.spec}}
        arguments = to_arguments(self.spec, self.spec_schema)
        arguments |= {"tags": upstream.default_tags(head)} if "tags" in fields else {}
        arguments |= {terraform.named_by: terraform.name} if terraform.named_by else {}
        for name in {"route", "ingress", "egress"} & set(arguments):
            arguments[name] = complete(arguments[name], fields[name])
        if self.kind == "LBListener":  # an import reads the one target group in both of its spellings
            [action] = arguments["default_action"]
            action["forward"] = [{"target_group": [{"arn": action["target_group_arn"]}]}]
        give_secrets(arguments, example.secrets)
        terraform.adjust(arguments)
        self.arguments = arguments
        self.tofu = Tofu(trimtab, folder, {terraform.type: {"subject": arguments}}, env=provider(terraform.type))


@pytest.fixture(params=KINDS)
def subject(request, unstarted_trimtab, tmp_path, provider):
    unstarted_trimtab.flags["kinds"] = request.param
    unstarted_trimtab.install_crds()
    return Subject(request.param, unstarted_trimtab, tmp_path, provider)


def test_what_terraform_made_is_taken_over_with_no_write(subject, kube, aws, unstarted_trimtab):
    if subject.terraform.not_made:
        pytest.skip(subject.terraform.not_made)
    for _ in range(subject.terraform.applies):
        state = subject.tofu.create()
    shown = from_state(state, subject.status_schema, (None, [], {}))
    # Everything is late-initialised, which is more than upstream does for some kinds.
    late = from_state(state, subject.spec_schema, (None, [], {}, "", 0))
    late = {name: value for name, value in late.items() if name not in subject.spec}
    name = (
        subject.terraform.external_name or (subject.terraform.name if subject.terraform.named_by else "{id}")
    ).format(**state)
    obj = upstream.leave(kube, subject.manifest, name, at_provider=shown, late=late)
    unstarted_trimtab.start()
    upstream.wait_taken_over(kube, wait_for, [obj])
    quiet.wait_quiet(unstarted_trimtab)
    quiet.assert_quiet(unstarted_trimtab, polls=2)
    assert aws.writes() == []
    ours = at_provider(kube.wait_ready(obj))
    filled = from_state(state, subject.status_schema, (None, [], {}, ""))
    theirs = {name: value for name, value in filled.items() if value and snake(name) not in subject.terraform.unread}
    wrong = differences(meaning(theirs), meaning(ours))
    assert not wrong, "\n".join(map(str, wrong))


def test_what_trimtab_made_imports_with_an_empty_plan(subject, kube, unstarted_trimtab):
    unstarted_trimtab.start()
    obj = kube.wait_ready(kube.apply(subject.manifest))
    unstarted_trimtab.stop()
    assert external_name(obj)
    subject.terraform.adjust_import(subject.arguments)
    changes = subject.tofu.changes_after_import(subject.terraform.import_id.format(**at_provider(obj)))
    changes = {name: change for name, change in changes.items() if name not in subject.terraform.unread}
    assert not changes, "\n".join(f"{name}: {before} -> {after}" for name, (before, after) in changes.items())
