"""The resources, by ARN, and what is the same for all of them: lookup, repeated creates and tags."""

import copy
import re
import secrets
from dataclasses import dataclass, field
from typing import Any

from rig.front.call import AwsError, Call
from rig.front.hooks import instead

NOUNS = {"loadbalancer": "LoadBalancer", "targetgroup": "TargetGroup", "listener": "Listener", "listener-rule": "Rule"}
NOUNS |= {"truststore": "TrustStore"}
MOST_ARNS = 20


@dataclass(eq=False)
class Resource:
    arn: str
    item: dict  # as Describe returns it
    settings: dict  # the create's parameters, less its tags
    tags: dict[str, str]
    attributes: dict[str, str]
    targets: dict[tuple, dict] = field(default_factory=dict)


def invalid(message: str) -> AwsError:
    return AwsError("ValidationError", message)


def misconfigured(message: str) -> AwsError:
    return AwsError("InvalidConfigurationRequest", message)


def prefix(call: Call, type: str) -> str:
    return f"arn:aws:elasticloadbalancing:{call.region}:{call.account}:{type}/"


def every(call: Call, type: str) -> list[Resource]:
    return [found for arn, found in call.front.memory["elbv2"].items() if arn.startswith(prefix(call, type))]


def missing(type: str) -> AwsError:
    return AwsError(f"{NOUNS[type]}NotFound", f"One or more {type}s not found")


def get(call: Call, type: str, arn: str | None = None) -> Resource:
    """The resource with this ARN, by default the one that the call names."""
    arn = call.params[f"{NOUNS[type]}Arn"] if arn is None else arn
    if not arn.startswith(prefix(call, type)):
        raise invalid(f"'{arn}' is not a valid {type} ARN")
    if arn not in call.front.memory["elbv2"]:
        raise missing(type)
    return call.front.memory["elbv2"][arn]


def named(call: Call, type: str, name: str) -> Resource | None:
    return next((found for found in every(call, type) if found.settings["Name"] == name), None)


def select(call: Call, type: str) -> list[Resource]:
    """What a Describe call asks for. One that is missing fails it whole."""
    arns, names = call.params.get(f"{NOUNS[type]}Arns", []), call.params.get("Names", [])
    if (arns and names) or len(arns) > MOST_ARNS:
        raise invalid(f"Give either names or up to {MOST_ARNS} ARNs")
    found = [get(call, type, arn) for arn in arns] + [named(call, type, check_name(name)) for name in names]
    if None in found:
        raise missing(type)
    return found or every(call, type)


def check_name(name: str) -> str:
    if not re.fullmatch(r"(?!-)[a-zA-Z0-9-]{1,32}(?<!-)", name):
        raise invalid(f"The name '{name}' must be up to 32 letters, digits and inner hyphens")
    return name


def settings(call: Call) -> dict:
    return copy.deepcopy({name: value for name, value in call.params.items() if name != "Tags"})


def repeated(call: Call, existing: Resource, code: str) -> Resource:
    """A create with an existing resource's settings succeeds, and changes nothing."""
    if existing.settings != settings(call):
        raise AwsError(code, "One already exists with that name or port, but with different settings")
    return existing


def refuse_geneve_tags(front: Any) -> None:
    """For tests: AWS has at times refused tags in the create of a GENEVE target group or listener."""
    front.memory["elbv2 quirks"]["untagged"] = True


def add(call: Call, type: str, path: str, item: dict, attributes: dict[str, str]) -> Resource:
    geneve = item.get("Protocol") == "GENEVE" or (path.startswith("gwy/") and type == "listener")
    if geneve and call.params.get("Tags") and call.front.memory["elbv2 quirks"].get("untagged"):
        raise invalid(f"You cannot specify tags on creation of a GENEVE {type}")
    arn = f"{prefix(call, type)}{path}/{secrets.token_hex(8)}"
    made = Resource(arn, item | {f"{NOUNS[type]}Arn": arn}, settings(call), _tag_map(call), attributes)
    call.front.memory["elbv2"][arn] = made
    return made


def remove(call: Call, arn: str) -> None:
    call.front.memory["elbv2"].pop(arn, None)
    for rule in every(call, "listener-rule"):
        if rule.settings["ListenerArn"] == arn:
            remove(call, rule.arn)


def listing(type: str, found: list[Resource]) -> dict:
    return {f"{NOUNS[type]}s": [copy.deepcopy(resource.item) for resource in found]}


def _tag_map(call: Call) -> dict[str, str]:
    return {tag["Key"]: tag.get("Value", "") for tag in call.params.get("Tags", [])}


def _tagged(call: Call) -> list[Resource]:
    arns = call.params["ResourceArns"]
    if len(arns) > MOST_ARNS:
        raise invalid(f"Give up to {MOST_ARNS} ARNs")
    return [get(call, next((type for type in NOUNS if f":{type}/" in arn), "loadbalancer"), arn) for arn in arns]


def pairs(values: dict[str, str]) -> list[dict]:
    return [{"Key": key, "Value": value} for key, value in values.items()]


@instead("elbv2", "DescribeTags")
def describe_tags(call: Call) -> dict:
    return {"TagDescriptions": [{"ResourceArn": found.arn, "Tags": pairs(found.tags)} for found in _tagged(call)]}


@instead("elbv2", "AddTags")
def add_tags(call: Call) -> None:
    for found in _tagged(call):
        found.tags |= _tag_map(call)


@instead("elbv2", "RemoveTags")
def remove_tags(call: Call) -> None:
    for found in _tagged(call):
        found.tags = {key: value for key, value in found.tags.items() if key not in call.params["TagKeys"]}
