"""The rules of listeners."""

import copy

from rig.front import lag
from rig.front.call import AwsError, Call
from rig.front.elbv2 import listener, store
from rig.front.hooks import instead

TYPE = "listener-rule"
REPEATABLE = ("http-header", "query-string")

lag.creates("elbv2", "CreateRule", "result.Rules[].RuleArn", "RuleNotFound")


def _of(call: Call, arn: str) -> list[store.Resource]:
    rules = [found for found in store.every(call, TYPE) if found.settings["ListenerArn"] == arn]
    return sorted(rules, key=lambda found: int(found.item["Priority"]))


def _default(owner: store.Resource) -> dict:
    arn = owner.arn.replace(":listener/", f":{TYPE}/") + "/0000000000000000"
    return {"RuleArn": arn, "Priority": "default", "Actions": owner.item["DefaultActions"], "IsDefault": True}


def _conditions(given: list[dict]) -> list[dict]:
    """AWS lists them in an order of its own, and repeats hosts and paths in an older place."""
    conditions = sorted(copy.deepcopy(given), key=lambda condition: condition.get("Field", ""))
    fields = [condition.get("Field", "") for condition in conditions]
    if not fields or any(fields.count(field) > 1 for field in fields if field not in REPEATABLE):
        raise store.invalid(f"A rule needs conditions, and only {REPEATABLE} may come twice")
    for field, condition in zip(fields, conditions, strict=True):
        config = condition.get(field.title().replace("-", "") + "Config", {})
        if not (config.get("Values") or config.get("RegexValues")):
            raise store.invalid(f"A condition of the field '{field}' needs values")
        if field in ("host-header", "path-pattern"):
            condition["Values"] = config.get("Values", [])
    return conditions


def _changed(call: Call, owner: store.Resource, old: dict) -> dict:
    params, item = call.params, dict(old)
    if "Transforms" in params and "ResetTransforms" in params:
        raise store.invalid("Transforms and ResetTransforms exclude each other")
    if "Conditions" in params:
        item["Conditions"] = _conditions(params["Conditions"])
    if "Actions" in params:
        balancer = store.get(call, "loadbalancer", owner.item["LoadBalancerArn"])
        item["Actions"] = listener.stored_actions(call, balancer, params["Actions"], old.get("Actions", []))
    if params.get("Transforms") or params.get("ResetTransforms"):
        item["Transforms"] = params.get("Transforms", [])
    return item


def _free_priority(call: Call, arn: str, priority: int, mover: store.Resource | None = None) -> str:
    if any(found.item["Priority"] == str(priority) for found in _of(call, arn) if found is not mover):
        raise AwsError("PriorityInUse", f"Priority '{priority}' is currently in use")
    return str(priority)


@instead("elbv2", "CreateRule")
def create(call: Call) -> dict:
    owner = store.get(call, "listener")
    item = {"Priority": _free_priority(call, owner.arn, call.params["Priority"]), "IsDefault": False}
    made = store.add(call, TYPE, owner.arn.partition("/")[2], _changed(call, owner, item), {})
    return store.listing(TYPE, [made])


@instead("elbv2", "ModifyRule")
def modify(call: Call) -> dict:
    rule = store.get(call, TYPE)
    rule.item = _changed(call, store.get(call, "listener", rule.settings["ListenerArn"]), rule.item)
    return store.listing(TYPE, [rule])


@instead("elbv2", "SetRulePriorities")
def reorder(call: Call) -> None:
    for pair in call.params["RulePriorities"]:
        rule = store.get(call, TYPE, pair["RuleArn"])
        rule.item["Priority"] = _free_priority(call, rule.settings["ListenerArn"], pair["Priority"], rule)


@instead("elbv2", "DescribeRules")
def describe(call: Call) -> dict:
    if ("ListenerArn" in call.params) == ("RuleArns" in call.params):
        raise store.invalid("You must specify either rule ARNs or a listener ARN")
    if "RuleArns" in call.params:
        return store.listing(TYPE, store.select(call, TYPE))
    owner = store.get(call, "listener")
    return {"Rules": [*store.listing(TYPE, _of(call, owner.arn))["Rules"], copy.deepcopy(_default(owner))]}


@instead("elbv2", "DeleteRule")
def delete(call: Call) -> None:
    store.remove(call, store.get(call, TYPE).arn)
