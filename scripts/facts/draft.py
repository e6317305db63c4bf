"""Drafts a kind's description, its sentences and its example, and extracts its facts.

Without the three actions it only lists those that might be meant: names mislead, and a wrong call can destroy.
"""

import argparse
import json
import re
import sys
import textwrap
from collections.abc import Iterable

import yaml
from botocore.exceptions import DataNotFoundError

from facts import aws, files
from facts.aws import Json

ENGINES = ("region", "tags")
BLANKS = {"string": "", "boolean": False, "number": 0, "map": {}, "block": {}, "secret": {}}


def snake(name: str) -> str:
    return re.sub(r"(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])", "_", name).lower()


def comment(text: str, words: Iterable[str] = ()) -> str:
    return textwrap.fill(f"{text} {', '.join(words)}".strip(), 120, initial_indent="# ", subsequent_indent="#   ")


def candidates(api: str, kind: str) -> list[str]:
    """The actions that share the most words with the kind's name."""
    words = set(snake(kind).split("_"))
    shared = {
        action: len(words & set(snake(action.rstrip("s")).split("_"))) for action in aws.model_of(api)["operations"]
    }
    return sorted(action for action, count in shared.items() if count and count >= max(shared.values()))


def parameters(facts: Json, action: str, required: bool) -> list[str]:
    operation = facts["operations"][action]
    body = facts["shapes"].get(operation.get("input"), {})
    others = body.get("required", []) if required else [*body.get("members", []), *operation.get("query", [])]
    return [*operation.get("uri", []), *others]


def containers(facts: Json, action: str) -> list[str]:
    """The lists and structures at the top of the action's reply."""
    members = facts["shapes"].get(facts["operations"][action].get("output"), {}).get("members", {})
    return [name for name, shape in members.items() if shape in facts["shapes"]]


def describe(kind: str, api: str, fields: Json, calls: list[str], fragments: list[str]) -> str:
    create, read, delete = calls
    changers = [a for a in candidates(api, kind) if a.startswith(("Update", "Modify", "Put", "Set"))]
    facts = aws.facts(api, sorted({*calls, *changers}))
    top = [path for path, field in fields.items() if "." not in path and field.get("only") != "status"]
    own = [path for path in top if path not in ENGINES]
    naming = parameters(facts, delete, required=True)
    keys = {
        name: next((path for path in own if name.lower() in (path.lower(), f"{path.lower()}name")), "")
        for name in naming
    }
    left, updates = [path for path in own if path not in keys.values()], []
    for action in changers:
        taken = {name.lower(): name for name in parameters(facts, action, required=False)}
        new = {path: taken[f"new{path.lower()}"] for path in left if f"new{path.lower()}" in taken}
        if changed := [path for path in left if path.lower() in taken or path in new]:
            updates.append(f"#   {action}: [{', '.join(changed)}]")
            updates += [f"#     with fields: {{ {path}: {{ sendUpdate: {name} }} }}" for path, name in new.items()]
    errors = facts["operations"][read].get("errors", [])
    parts, named = containers(facts, read), parameters(facts, read, required=True)
    this = ", ".join(f'{name}: "{{{f"key.{path}" if path else "id"}}}"' for name, path in keys.items())
    lines = [
        f"kind: {kind}",
        comment("docs/kind-language.md explains each key. Settle each comment, and `make tables` names what is left."),
        "# about: What the resource is, and what its external name is.",
        *([comment("like: an archetype, or one of this service's fragments:", fragments)] if fragments else []),
        "# identity: { by: name }, { by: aws, pattern: ..., at: ... } or { by: key, form: ... }",
        *([f"this: {{ {this} }}"] if this else []),
        *([f"key: [{', '.join(filter(None, keys.values()))}]"] if any(keys.values()) else []),
        comment("gone: only the codes that prove absence, among:", errors),
        f"create: {create}",
        f"read: {read}",
        *([comment(f"read: {{ call: {read}, list: ... }} if the resource is one of:", parts)] if parts[1:] else []),
        *(["# import: { call: ..., at: ... }, since the read cannot list"] if named else []),
        f"delete: {delete}",
        "# onDelete: noData, or { destroys: a sentence }",
        *(["# tags: { read: ..., put: ..., drop: ... }"] if "tags" in top else []),
        "# update: each field is in one of these, or is immutable. These take fields of the kind's names:",
        *updates,
        comment("immutable: some of", own),
        comment("unset: { clear: [], aws: [] } for each optional one of", own),
    ]
    return "\n".join(lines) + "\n"


def example(kind: str, group: str, upstream: Json) -> str:
    fields = upstream["fields"]
    wanted = {
        path: [] if field.get("list") else BLANKS[field["type"]]
        for path, field in fields.items()
        if "." not in path and (field.get("required") or field.get("ref"))
    }
    manifest = {
        "apiVersion": f"{group}/{upstream['versions'][-1]}",
        "kind": kind,
        "metadata": {"name": "example"},
        "spec": {"forProvider": wanted | ({"region": "us-east-1"} if "region" in fields else {})},
    }
    return str(yaml.safe_dump_all([manifest, {"changes": []}], sort_keys=False))


def main() -> None:
    parser = argparse.ArgumentParser(prog="draft", description=__doc__)
    parser.add_argument("service", help="the first label of upstream's group, such as ecr")
    parser.add_argument("kind")
    parser.add_argument("calls", nargs="*", metavar="ACTION", help="the create, the read and the delete")
    parser.add_argument("--api", help="botocore's name for a new service, if it has another")
    given = parser.parse_args()
    folder, group = files.KINDS / given.service, f"{given.service}.aws.upbound.io"
    known = (folder / "service.yaml").exists()
    api = files.botocore_name(given.service) if known else given.api or given.service
    stem = folder / (f"{given.service}_service" if given.kind == "Service" else snake(given.kind))
    try:
        upstream, actions = files.upstream_facts(given.kind, group), aws.model_of(api)["operations"]
    except LookupError as error:
        sys.exit(str(error))
    except DataNotFoundError:
        sys.exit(f"botocore has no service {api}: give its name there in API")
    if len(given.calls) != 3 or not set(given.calls) <= set(actions):
        sys.exit(
            f"give the create, the read and the delete in CALLS, perhaps of: {' '.join(candidates(api, given.kind))}"
        )
    fields = upstream["fields"]
    texts = [
        path
        for path, field in fields.items()
        if path not in (*ENGINES, "id", "tagsAll") and field.get("only") != "status"
    ]
    fragments = sorted(path.stem[1:] for path in folder.glob("_*.yaml") if "." not in path.stem)
    drafts = {
        stem.with_suffix(".yaml"): describe(given.kind, api, fields, given.calls, fragments),
        stem.with_suffix(".text.yaml"): "".join(f"# {path}:\n" for path in texts),
        stem.with_suffix(".example.yaml"): example(given.kind, group, upstream),
    }
    if taken := [path for path in drafts if path.exists()]:
        sys.exit(f"{taken[0]} exists already")
    if not known:
        drafts[folder / "service.yaml"] = f"api: {json.dumps(api)}\n" if api != given.service else ""
    folder.mkdir(exist_ok=True)
    for path, text in drafts.items():
        path.write_text(text)
        print(path.relative_to(files.ROOT))
    files.write_aws(given.service)
    files.write_upstream(given.service, renew=False)


if __name__ == "__main__":
    main()
