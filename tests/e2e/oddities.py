"""Objects that a schema allows and that nobody would mean, drawn from a seed."""

import json
import os
import random

from rig.front.control import REGION

SEEDS = range(*map(int, os.environ.get("ODD_SEEDS", "0:1").split(":")))
NUMBERS = (0, -1, 0.5, 1e-300, 2**31, 2**53 + 1, 2**63 - 1, -(2**63), 2**63, 10**19, -(10**20), 1e21, 1.7e308)
TEXTS = (
    *("", " ", "\0", "a\0b", "\x01\x1f\x7f", "\r\n", '"\\', "\\u0000", "%s%n", "é\u2028\ufeff\U0001f600", "<&>]]>"),
    *(".", "..", "a.0.b", "/", "a/b", "*", "-1", "1e999", "{", "{}", "[[]]", "null", '{"a":1e999}', '{"\\u0000":1}'),
    *("arn:", "arn:aws:iam::1:", "://:@", "10.0.0.0/99", "(known after ", "[" * 2040 + "]" * 2040, "x" * 5000),
)
COUNTS = (500, 9000, 20_000)  # the last is over the limit of a spec
ANNOTATIONS = (
    *(f"crossplane.io/{name}" for name in ("external-name", "poll-interval", "reconcile-requested-at", "paused")),
    *(f"crossplane.io/external-create-{name}" for name in ("pending", "succeeded", "failed")),
    *(f"trimtab/{name}" for name in ("binding", "filled", "resolved", "replace", "adopt", "empty-lists", "other")),
    *("trimtab/first-version", "example.org/note"),
)
# What decides whether an object is looked at and deleted at all is left as it usually is.
PLAIN = ("managementPolicies", "providerConfigRef")


class Inventor:
    """A tame one keeps to what trimtab can read, so that its objects get as far as AWS."""

    def __init__(self, seed: str):
        self.random = random.Random(seed)
        self.tame = self.random.random() < 0.6
        self.density = self.random.choice((0.05, 0.2, 0.5))
        self.bulk = self.random.random() < 0.15  # one value may yet be very large

    def text(self) -> str:
        if self.take_bulk():
            return self.random.choice('x"é') * self.random.choice((40_000, 300_000))
        return self.random.choice([text for text in TEXTS if not (self.tame and "\0" in text)])

    def take_bulk(self) -> bool:
        taken = self.bulk and self.random.random() < 0.2
        self.bulk &= not taken
        return taken

    def value(self, schema: dict, stored: dict | None = None):
        """`stored` is the same place in the stored version, where a list of one may be an object."""
        if "enum" in schema:
            return self.random.choice(schema["enum"])
        match schema["type"]:
            case "object":
                return self.members(schema, stored or {})
            case "array":
                return self.items(schema, stored or {})
            case "boolean":
                return self.random.random() < 0.5
            case "integer":
                return self.random.choice((0, -1, 2**63 - 1))
            case "number":
                return self.random.choice([n for n in NUMBERS if not self.tame or abs(n) < 2**63])
        return "2020-01-01T00:00:00Z" if schema.get("format") == "date-time" else self.text()

    def items(self, schema: dict, stored: dict) -> list:
        single = stored.get("type") == "object"
        inner = stored if single else stored.get("items")
        keys = schema.get("x-kubernetes-list-map-keys")
        if not single and not keys and self.take_bulk():
            count, item = self.random.choice(COUNTS), self.value(schema["items"], inner)
            if isinstance(item, str) and "enum" not in schema["items"]:
                return [f"v{number}" for number in range(count)]
            if isinstance(item, dict):
                item = {name: item[name] for name in schema["items"].get("required", ())}
                return [item] * min(count, 400_000 // len(json.dumps(item)))
        made = [self.value(schema["items"], inner) for _ in range(self.random.randint(0, 1 if single or keys else 3))]
        return list({json.dumps(item): item for item in made}.values())

    def members(self, schema: dict, stored: dict) -> dict:
        if "properties" not in schema:
            if self.take_bulk():
                return {f"k{number}": "" for number in range(self.random.choice(COUNTS))}
            return {self.text(): self.text() for _ in range(self.random.randint(0, 3))}
        found = {}
        rules = " ".join(rule["message"] for rule in schema.get("x-kubernetes-validations", ()))
        for name, inner in schema["properties"].items():
            required = name in schema.get("required", ())
            if name in PLAIN or (inner.get("x-kubernetes-validations") and name != "spec"):
                continue
            if name == "forProvider":
                needed = [field for field in inner["properties"] if f"forProvider.{field} is a required" in rules]
                inner = inner | {"required": [*inner.get("required", ()), *needed]}
            # A reference to nothing would stop most objects before their other values are looked at.
            chance = self.density / (10 if name.endswith(("Ref", "Refs", "Selector")) else 1)
            if name == "region" and required and self.random.random() < 0.9:
                found[name] = REGION
            elif required or self.random.random() < chance:
                found[name] = self.value(inner, stored.get("properties", {}).get(name))
            elif self.random.random() < 0.02:
                found[name] = None
        return found

    def metadata(self, name: str) -> dict:
        notes = {key: self.text()[:5000] for key in ANNOTATIONS if self.random.random() < 0.05}
        count = 3000 if self.take_bulk() else self.random.randint(0, 2)
        return {"name": name, "annotations": notes, "labels": {f"a.b/l{number}": "" for number in range(count)}}


def invent(crd: dict, version: str, seed: int) -> tuple[dict, dict | None]:
    """An object of that version, and perhaps a status to give it."""
    spec = crd["spec"]
    schemas = {each["name"]: each["schema"]["openAPIV3Schema"]["properties"] for each in spec["versions"]}
    stored = next(schemas[each["name"]] for each in spec["versions"] if each["storage"])
    inventor = Inventor(f"{crd['metadata']['name']} {version} {seed}")
    obj = {
        "apiVersion": f"{spec['group']}/{version}",
        "kind": spec["names"]["kind"],
        "metadata": inventor.metadata(f"odd-{version}-{seed}"),
        "spec": inventor.value(schemas[version]["spec"], stored["spec"]),
    }
    if spec["scope"] == "Namespaced":
        obj["metadata"]["namespace"] = "default"
    if inventor.random.random() < 0.8:
        return obj, None
    return obj, inventor.value(schemas[version]["status"] | {"required": ["atProvider"]}, stored["status"])
