"""A service's operations and shapes from botocore's model, spelled as the executor sends and decodes them.

A shape is the name of a scalar type, or of an entry in "shapes": {"members"}, {"list"}, {"map"} or {"enum"}. In XML a
list whose items have a name of their own is a structure that "wraps" one member. Where a request spells a shape
otherwise than a reply does, its name ends in ":in".
"""

import re
from functools import cache
from typing import Any

import botocore
from botocore.exceptions import DataNotFoundError
from botocore.loaders import Loader

Json = dict[str, Any]

LOADER = Loader(extra_search_paths=[Loader.BUILTIN_DATA_PATH], include_default_search_paths=False)
PROTOCOLS = ("json", "rest-json", "rest-xml", "query", "ec2")
SCALARS = dict.fromkeys(("integer", "long", "float", "double"), "number")
PLACES = {"uri": "uri", "querystring": "query", "header": "headers", "headers": "headers"}

# These have no token: the parameter for where a page starts, the values whose last it takes, and the switch for more.
AFTER_THE_LAST = {
    "ListDeliveryStreams": ("ExclusiveStartDeliveryStreamName", "DeliveryStreamNames", "HasMoreDeliveryStreams"),
    "ListTagsForDeliveryStream": ("ExclusiveStartTagKey", "Tags.Key", "HasMoreTags"),
    "ListTagsForStream": ("ExclusiveStartTagKey", "Tags.Key", "HasMoreTags"),
}


@cache
def model_of(name: str) -> Any:
    return LOADER.load_service_model(name, "service-2")


def as_list(value: str | list[str]) -> list[str]:
    return [value] if isinstance(value, str) else value


class Extractor:
    def __init__(self, name: str) -> None:
        self.name, self.model = name, model_of(name)
        self.meta = self.model["metadata"]
        offered = self.meta.get("protocols", [self.meta["protocol"]])
        self.protocol = next(protocol for protocol in PROTOCOLS if protocol in offered)
        self.xml = "json" not in self.protocol
        self.shapes: Json = {}
        try:
            self.paginators = LOADER.load_service_model(name, "paginators-1")["pagination"]
        except DataNotFoundError:
            self.paginators = {}

    def raw(self, reference: Json) -> Json:
        """A shape with the traits that the reference to it adds."""
        return dict(self.model["shapes"][reference["shape"]] | reference)

    def wire_name(self, name: str, member: Json, sent: bool) -> str:
        shape = self.raw(member)
        wire: str = member.get("locationName", name)
        if self.protocol == "json":
            return name
        if self.protocol == "ec2" and sent:
            return str(member.get("queryName", wire[0].upper() + wire[1:]))
        if shape.get("xmlAttribute"):
            return "@" + wire
        if self.xml and shape.get("flattened"):
            wire = shape.get("member", {}).get("locationName", wire)
            return wire + "[]" * (sent and self.protocol == "query")
        return wire

    def shape(self, reference: Json, sent: bool) -> str:
        shape = self.raw(reference)
        sort: str = shape["type"]
        if shape.get("document"):
            return "document"
        if sort == "timestamp" and not self.xml and shape.get("timestampFormat", "unixTimestamp") != "unixTimestamp":
            return "string"
        if sort not in ("structure", "list", "map") and "enum" not in shape:
            return SCALARS.get(sort, sort)
        bare = self.xml and (shape.get("flattened") or "location" in shape)
        name: str = reference["shape"] + ":bare" * bool(bare and sort == "list")
        name += ":in" * (sent and self.xml and "enum" not in shape)
        if name not in self.shapes:
            self.shapes[name] = {}  # a shape may hold itself
            self.shapes[name] = self.describe(name, shape, sent, bool(bare))
        return name

    def describe(self, name: str, shape: Json, sent: bool, bare: bool) -> Json:
        if "enum" in shape:
            return {"enum": shape["enum"]}
        if shape["type"] == "structure":
            return self.structure(shape, sent)
        if shape["type"] == "list":
            item = shape["member"].get("locationName", "member")
            plain = {"list": self.shape(shape["member"], sent)}
            implied = {"ec2": item, "query": "member"}.get(self.protocol) if sent else item
            if not self.xml or bare or (item == implied and (sent or item in ("item", "member"))):
                return plain
            return self.wrapper(name, item, plain, sent)
        if not self.xml or bare:
            return {"map": self.shape(shape["value"], sent)}
        pair = {shape[side].get("locationName", side): self.shape(shape[side], sent) for side in ("key", "value")}
        self.shapes[f"{name}:entry"] = {"members": pair}
        return self.wrapper(name, "entry", {"list": f"{name}:entry"}, sent)

    def wrapper(self, name: str, item: str, items: Json, sent: bool) -> Json:
        self.shapes[f"{name}:items"] = items
        return {"wraps": True, "members": {item + "[]" * (sent and self.protocol == "query"): f"{name}:items"}}

    def structure(self, shape: Json, sent: bool) -> Json:
        members = {name: member for name, member in shape["members"].items() if "location" not in member}
        wires = {name: self.wire_name(name, member, sent) for name, member in members.items()}
        return without_empty(
            names={wire: name for name, wire in wires.items() if wire.lower() != name.lower()},
            required=[wires[name] for name in shape.get("required", []) if name in wires],
        ) | {"members": {wires[name]: self.shape(member, sent) for name, member in members.items()}}

    def body(self, reference: Json | None, sent: bool) -> str | None:
        """The shape of what is not in the URL or the headers. "raw" is a body that is passed on as text."""
        if not reference:
            return None
        shape = self.raw(reference)
        if "payload" not in shape:
            return self.shape(reference, sent)
        payload = shape["members"][shape["payload"]]
        return self.shape(payload, sent) if self.raw(payload)["type"] == "structure" else "raw"

    def reply(self, reference: Json | None) -> str | None:
        """The shape of a reply, in which the executor puts an ETag header too."""
        name = self.body(reference, False)
        members = self.raw(reference)["members"].values() if reference else []
        if name not in self.shapes or not any(member.get("locationName") == "ETag" for member in members):
            return name
        self.shapes[f"{name}:etag"] = self.shapes[name] | {"members": self.shapes[name]["members"] | {"ETag": "string"}}
        return f"{name}:etag"

    def root(self, reference: Json) -> str | None:
        shape = self.raw(reference)
        if "payload" in shape:
            payload = self.raw(shape["members"][shape["payload"]])
            return str(payload.get("locationName", payload["shape"])) if payload["type"] == "structure" else None
        return shape.get("locationName") if any("location" not in m for m in shape["members"].values()) else None

    def wire_path(self, reference: Json, path: str, sent: bool) -> str:
        """A paginator's path in wire names."""
        parts = []
        for name in path.split("."):
            shape = self.raw(reference)
            reference = shape["members"][name]
            if name != shape.get("payload"):
                parts.append(self.wire_name(name, reference, sent))
        return ".".join(parts)

    def paging(self, action: str, operation: Json) -> Json | None:
        """Some operations page without having a paginator, which their members then show."""
        if not operation.get("input") or not operation.get("output"):
            return None
        sent, got = (self.raw(operation[side])["members"] for side in ("input", "output"))
        if action in AFTER_THE_LAST:
            start, last, more = AFTER_THE_LAST[action]
            return {"in": [start], "out": [last], "more": more}
        usual = [("NextToken",) * 2, ("nextToken",) * 2, ("Marker", "NextMarker"), ("Marker",) * 2, ("NextMarker",) * 2]
        usual += [("ExclusiveStartGlobalTableName", "LastEvaluatedGlobalTableName")]
        usual += [("ContinuationToken", "NextContinuationToken")]
        usual += [(marker,) * 2 for marker in ("TrafficPolicyIdMarker", "TrafficPolicyVersionMarker")]
        guess: Json | None = next(
            ({"input_token": a, "output_token": b} for a, b in usual if a in sent and b in got), None
        )
        payload = self.raw(operation["output"]).get("payload")
        if "Marker" in sent and payload and "NextMarker" in self.raw(got[payload]).get("members", {}):
            guess = {"input_token": "Marker", "output_token": f"{payload}.NextMarker"}
        if action == "ListTrafficPolicyInstances":
            markers = [name for name in sent if name.endswith("Marker")]
            guess = {"input_token": markers, "output_token": markers}
        paginator = self.paginators.get(action, guess)
        if not paginator:
            return None
        outputs = [token.split("||")[0].strip() for token in as_list(paginator["output_token"])]
        if any("[" in token for token in outputs):
            return None
        return {
            "in": [self.wire_path(operation["input"], token, True) for token in as_list(paginator["input_token"])],
            "out": [self.wire_path(operation["output"], token, False) for token in outputs],
        }

    def codes(self, operation: Json) -> list[str]:
        """A service that has left the query protocol still has its codes from then."""
        found = set()
        for error in operation.get("errors", []):
            found.add(self.raw(error).get("error", {}).get("code", error["shape"]))
            if not self.xml:
                found.add(error["shape"])
        return sorted(found)

    def operation(self, action: str) -> Json:
        operation = self.model["operations"][action]
        request = self.raw(operation["input"]) if "input" in operation else {"members": {}}
        places: dict[str, list[str]] = {place: [] for place in PLACES.values()}
        tokens = []
        for name, member in request["members"].items():
            if "location" in member:
                places[PLACES[member["location"]]].append(member.get("locationName", name))
            elif member.get("idempotencyToken"):
                tokens.append(self.wire_name(name, member, True))
        rest = self.protocol.startswith("rest")
        checksum = operation.get("httpChecksum", {})
        return without_empty(
            method=operation["http"]["method"] if rest else None,
            path=operation["http"]["requestUri"] if rest else None,
            root=self.root(operation["input"]) if self.protocol == "rest-xml" and "input" in operation else None,
            checksum=operation.get("httpChecksumRequired") or checksum.get("requestChecksumRequired"),
            input=self.body(operation.get("input"), True),
            output=self.reply(operation.get("output")),
            token=next(iter(tokens), None),
            paging=self.paging(action, operation),
            errors=self.codes(operation),
            **places,
        )

    def version(self) -> str:
        """What the executor's protocol takes as the version."""
        if self.protocol == "json":
            return str(self.meta["targetPrefix"])
        if self.protocol != "rest-xml":
            return str(self.meta["apiVersion"])
        references = [operation.get("input", {}) for operation in self.model["operations"].values()]
        references += [
            member for shape in self.model["shapes"].values() for member in shape.get("members", {}).values()
        ]
        return str(next(each["xmlNamespace"]["uri"] for each in references if "xmlNamespace" in each))


def without_empty(**members: Any) -> Json:
    return {name: value for name, value in members.items() if value}


def operations_in(service: str, text: str) -> list[str]:
    """The operations of the service that the text names."""
    return sorted(set(re.findall(r"\b[A-Z][A-Za-z0-9]+\b", text)) & set(model_of(service)["operations"]))


def facts(service: str, actions: list[str]) -> Json:
    extractor = Extractor(service)
    operations = {action: extractor.operation(action) for action in actions}
    meta = extractor.meta
    return {
        "service": without_empty(
            botocore=botocore.__version__,
            protocol=extractor.protocol,
            version=extractor.version(),
            json=meta.get("jsonVersion") if extractor.protocol == "json" else None,
            signing=meta.get("signingName", meta["endpointPrefix"]),
            errors=sorted({code for each in extractor.model["operations"].values() for code in extractor.codes(each)}),
        ),
        "operations": operations,
        "shapes": dict(sorted(extractor.shapes.items())),
    }
