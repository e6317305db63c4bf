"""Traffic mirror filters and Reachability Analyzer, which neither emulator has. An analysis never finds a way."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from rig.front import backend
from rig.front.call import AwsError, Call
from rig.front.ec2 import tags
from rig.front.ec2.kinds import BY_PREFIX, Kind
from rig.front.hooks import around, instead

PORTS = ("SourcePortRange", "DestinationPortRange")


@dataclass
class Record:
    id: str
    ec2_backend: Any
    item: dict


def _kind(name: str, prefix: str, **more: Any) -> Kind:
    def models(ec2) -> dict[str, Record]:
        return backend.extras(ec2).setdefault(prefix, {})

    return Kind(name, prefix, f"Invalid{name}Id.NotFound", models, lambda record: record.item, **more)


FILTER = _kind("TrafficMirrorFilter", "tmf", filters={"traffic-mirror-filter-id": "TrafficMirrorFilterId"})
RULE = _kind("TrafficMirrorFilterRule", "tmfr", filters={})
PATH = _kind("NetworkInsightsPath", "nip", filters={})
ANALYSIS = _kind("NetworkInsightsAnalysis", "nia", filters={})


def _add(call: Call, kind: Kind, more: dict) -> dict:
    ec2, id = backend.state(call), f"{kind.prefix}-{secrets.token_hex(8)}"
    given = {name: value for name, value in call.params.items() if name not in ("ClientToken", "TagSpecifications")}
    kind.models(ec2)[id] = record = Record(id, ec2, given | {f"{kind.name}Id": id} | more)
    if kind in (PATH, ANALYSIS):
        resource = "network-insights-path" if kind is PATH else "network-insights-analysis"
        record.item[f"{kind.name}Arn"] = f"arn:aws:ec2:{call.region}:{call.account}:{resource}/{id}"
    ec2.create_tags([id], tags.requested(call))
    return {kind.name: kind.item(record)}


def _named(call: Call, kind: Kind) -> Record:
    return kind.get(call, call.params[f"{kind.name}Id"])


def _parts(call: Call, kind: Kind, parent: Kind, id: str) -> list[Record]:
    return [each for each in kind.models(backend.state(call)).values() if each.item[f"{parent.name}Id"] == id]


def _remove(call: Call, kind: Kind) -> dict:
    return {f"{kind.name}Id": kind.models(backend.state(call)).pop(_named(call, kind).id).id}


@around("ec2", "CreateTags", "DeleteTags")
def retag(call: Call, proceed: Callable[[], dict]) -> dict:
    """moto refuses an id whose prefix it does not know."""
    ids = call.params["Resources"]
    kind = BY_PREFIX.get(ids[0].rpartition("-")[0])
    if kind not in (FILTER, RULE, PATH, ANALYSIS):
        return proceed()
    kind.get(call, ids[0])
    given = {tag["Key"]: tag.get("Value") for tag in call.params["Tags"]}
    ec2 = backend.state(call)
    (ec2.create_tags if call.action == "CreateTags" else ec2.delete_tags)(ids, given)
    return {}


@instead("ec2", "CreateTrafficMirrorFilter")
def create_filter(call: Call) -> dict:
    return _add(call, FILTER, {"NetworkServices": []})


@around("ec2", "DescribeTrafficMirrorFilters")
def show_rules(call: Call, proceed: Callable[[], dict]) -> dict:
    result = proceed()
    for item in result["TrafficMirrorFilters"]:
        rules = [rule.item for rule in _parts(call, RULE, FILTER, item["TrafficMirrorFilterId"])]
        for side in ("ingress", "egress"):
            item[f"{side.title()}FilterRules"] = [rule for rule in rules if rule["TrafficDirection"] == side]
    return result


@instead("ec2", "ModifyTrafficMirrorFilterNetworkServices")
def modify_services(call: Call) -> dict:
    item = _named(call, FILTER).item
    services = {*item["NetworkServices"], *call.params.get("AddNetworkServices", [])}
    item["NetworkServices"] = sorted(services - set(call.params.get("RemoveNetworkServices", [])))
    return {"TrafficMirrorFilter": item}


@instead("ec2", "DeleteTrafficMirrorFilter")
def delete_filter(call: Call) -> dict:
    for rule in _parts(call, RULE, FILTER, _named(call, FILTER).id):
        del RULE.models(backend.state(call))[rule.id]
    return _remove(call, FILTER)


def _check_rule(call: Call, rule: dict, own: Record | None = None) -> None:
    if rule.keys() & PORTS and rule.get("Protocol") not in (6, 17):
        raise AwsError("InvalidParameterValue", "Port ranges need the protocol TCP or UDP.")
    for other in _parts(call, RULE, FILTER, FILTER.get(call, rule["TrafficMirrorFilterId"]).id):
        if other is not own and all(other.item[name] == rule[name] for name in ("TrafficDirection", "RuleNumber")):
            raise AwsError("TrafficMirrorFilterRuleAlreadyExists", "The filter has a rule with this number.")


@instead("ec2", "CreateTrafficMirrorFilterRule")
def create_rule(call: Call) -> dict:
    _check_rule(call, call.params)
    return _add(call, RULE, {})


@instead("ec2", "DescribeTrafficMirrorFilterRules")
def describe_rules(call: Call) -> dict:
    if "TrafficMirrorFilterId" not in call.params:
        return RULE._describe(call)
    return {RULE.plural: [RULE.item(rule) for rule in _parts(call, RULE, FILTER, _named(call, FILTER).id)]}


@instead("ec2", "ModifyTrafficMirrorFilterRule")
def modify_rule(call: Call) -> dict:
    rule = _named(call, RULE)
    removed = [name.title().replace("-", "") for name in call.params.pop("RemoveFields", [])]
    if call.params.keys() & PORTS and "Protocol" not in call.params:
        raise AwsError("InvalidParameterValue", "Port ranges need their protocol.")
    item = {name: value for name, value in rule.item.items() if name not in removed} | call.params
    _check_rule(call, item, rule)
    rule.item = item
    return {"TrafficMirrorFilterRule": item}


@instead("ec2", "DeleteTrafficMirrorFilterRule")
def delete_rule(call: Call) -> dict:
    return _remove(call, RULE)


@instead("ec2", "CreateNetworkInsightsPath")
def create_path(call: Call) -> dict:
    for filter, rivals in (
        ("FilterAtSource", {"SourceIp", "DestinationPort"}),
        ("FilterAtDestination", {"DestinationIp"}),
    ):
        if filter in call.params and rivals & call.params.keys():
            raise AwsError("InvalidParameterCombination", f"{filter} excludes {' and '.join(sorted(rivals))}.")
    ends = [end for end in ("Source", "Destination") if end in call.params]
    return _add(call, PATH, {end: call.params[end].rpartition("/")[2] for end in ends})


@instead("ec2", "DeleteNetworkInsightsPath")
def delete_path(call: Call) -> dict:
    if _parts(call, ANALYSIS, PATH, _named(call, PATH).id):
        raise AwsError("AnalysisExistsForNetworkInsightsPath", "The path has analyses.")
    return _remove(call, PATH)


@instead("ec2", "StartNetworkInsightsAnalysis")
def start_analysis(call: Call) -> dict:
    source = {"Id": _named(call, PATH).item["Source"]}
    outcome = {
        "Status": call.front.memory["analyses"].get("status", "succeeded"),
        "StartDate": call.front.now(),
        "NetworkPathFound": False,
        "Explanations": [{"ExplanationCode": "ENI_SG_RULES_MISMATCH", "PortRanges": [{"From": 1, "To": 9}]}],
        "ForwardPathComponents": [{"SequenceNumber": 1, "Component": source}],
    }
    return _add(call, ANALYSIS, outcome)


@instead("ec2", "DescribeNetworkInsightsAnalyses")
def describe_analyses(call: Call) -> dict:
    return {"NetworkInsightsAnalyses": ANALYSIS._describe(call)[ANALYSIS.plural]}


@instead("ec2", "DeleteNetworkInsightsAnalysis")
def delete_analysis(call: Call) -> dict:
    return _remove(call, ANALYSIS)
