"""WAF, after its API reference."""

import copy
import ipaddress

from rig.front import backend, lag
from rig.front.call import AwsError, Call, leaves
from rig.front.hooks import after, around, before, instead

# An update replaces the whole configuration, where moto keeps what it leaves out and drops what it does not know.
REPLACED = {
    "WebACL": (
        *("Description", "Rules", "CustomResponseBodies", "CaptchaConfig", "ChallengeConfig", "TokenDomains"),
        *("AssociationConfig", "DataProtectionConfig", "OnSourceDDoSProtectionConfig", "ApplicationConfig"),
    ),
    "RuleGroup": ("Description", "Rules", "CustomResponseBodies"),
    "IPSet": ("Description", "Addresses"),
    "RegexPatternSet": ("Description", "RegularExpressionList"),
}
DEFAULTS = {
    "RateBasedStatement": {"EvaluationWindowSec": 300},
    "SqliMatchStatement": {"SensitivityLevel": "LOW"},
    "Body": {"OversizeHandling": "CONTINUE"},
    "JsonBody": {"OversizeHandling": "CONTINUE"},
    "AWSManagedRulesBotControlRuleSet": {"EnableMachineLearning": True},
    "AWSManagedRulesAntiDDoSRuleSet": {"SensitivityToBlock": "LOW"},
}
GROUP_STATEMENTS = {"RuleGroupReferenceStatement", "ManagedRuleGroupStatement"}
SERVICES = {"APPLICATION_LOAD_BALANCER": "elasticloadbalancing", "API_GATEWAY": "apigateway", "APPSYNC": "appsync"}
SERVICES |= {"COGNITO_USER_POOL": "cognito-idp", "APP_RUNNER_SERVICE": "apprunner", "VERIFIED_ACCESS_INSTANCE": "ec2"}

for _sort in REPLACED:
    lag.creates("wafv2", f"Create{_sort}", "result.Summary.[Id, ARN]", "WAFNonexistentItemException")


def each_sort(*forms: str) -> list[str]:
    return [form.format(sort) for form in forms for sort in REPLACED]


def sort_of(call: Call) -> str:
    return next(sort for sort in REPLACED if sort in call.action)


def configurations(call: Call) -> dict:
    return backend.extras(backend.state(call))


def as_stored(value):
    if isinstance(value, list):
        return [as_stored(item) for item in value]
    if not isinstance(value, dict):
        return value
    stored = {name: as_stored(inner) for name, inner in value.items()}
    if "SingleHeader" in stored:
        stored["SingleHeader"] = {"Name": stored["SingleHeader"]["Name"].lower()}
    return stored | {name: DEFAULTS[name] | stored[name] for name in stored.keys() & DEFAULTS.keys()}


def check_rules(rules: list[dict]) -> None:
    for member in ("Name", "Priority"):
        if len({rule[member] for rule in rules}) < len(rules):
            raise AwsError("WAFInvalidParameterException", f"Two rules have the same {member}.")
    for rule in rules:
        action = "OverrideAction" if rule["Statement"].keys() & GROUP_STATEMENTS else "Action"
        if len(rule["Statement"]) != 1 or len(rule.get(action, ())) != 1:
            raise AwsError("WAFInvalidParameterException", f"A rule needs exactly one Statement and one {action}.")


@before("wafv2", *each_sort("Create{}", "Update{}"))
def check_limits(call: Call) -> None:
    empty = [name for name in ("Description", "TokenDomains", "CustomResponseBodies") if not call.params.get(name, 1)]
    if empty:
        raise AwsError("ValidationException", f"{empty[0]} must have length greater than or equal to 1")
    if len(call.params.get("DefaultAction", [1])) != 1:
        raise AwsError("WAFInvalidParameterException", "A field that requires exactly one setting has none or several.")
    check_rules(call.params.get("Rules", []))


@before("wafv2", "*")
def check_scope(call: Call) -> None:
    if call.params.get("Scope") == "CLOUDFRONT" and call.region != "us-east-1":
        raise AwsError("WAFInvalidParameterException", "The scope is not valid.")


@before("wafv2", "CreateIPSet")
def refuse_a_second_ip_set(call: Call) -> None:
    taken = {(each.name, each.scope) for each in backend.state(call).ip_sets.values()}
    if (call.params["Name"], call.params["Scope"]) in taken:
        raise AwsError("WAFDuplicateItemException", "The resource is a duplicate of an existing one.")


@after("wafv2", *each_sort("Create{}", "Update{}"))
def keep_configuration(call: Call, result: dict) -> None:
    members = REPLACED[sort_of(call)]
    kept = {"Description": ""} | {name: call.params[name] for name in members if name in call.params}
    if "Rules" in members:
        kept["Rules"] = sorted(as_stored(kept.get("Rules", [])), key=lambda rule: rule["Priority"])
    if "Addresses" in members:
        kept["Addresses"] = [ipaddress.ip_network(each).exploded if ":" in each else each for each in kept["Addresses"]]
    configurations(call)[call.params.get("Id") or result["Summary"]["Id"]] = kept


@after("wafv2", *each_sort("Get{}"))
def show_configuration(call: Call, result: dict) -> None:
    shown = result[sort_of(call)]
    shown |= dict.fromkeys(REPLACED[sort_of(call)]) | copy.deepcopy(configurations(call)[shown["Id"]])


@around("wafv2", *each_sort("Delete{}"))
def refuse_while_in_use(call: Call, proceed) -> dict:
    ending = f"/{call.params['Name']}/{call.params['Id']}"
    used = [acl.arn for acl in backend.state(call).wacls.values() if acl.associated_resources]
    used += leaves([each.get("Rules", []) for each in configurations(call).values()])
    if any(str(text).endswith(ending) for text in used):
        raise AwsError("WAFAssociatedItemException", "The resource is used by another, or associated with one.")
    result = proceed()
    configurations(call).pop(call.params["Id"], None)
    return result


@around("wafv2", *each_sort("List{}s"))
def page_by_name(call: Call, proceed) -> dict:
    """WAF's marker is a name, and it gives one with the last items too."""
    marker, limit = call.params.pop("NextMarker", ""), min(call.params.pop("Limit", 100), call.front.page_size or 100)
    name = f"{sort_of(call)}s"
    page = sorted((each for each in proceed()[name] if each["Name"] > marker), key=lambda each: each["Name"])[:limit]
    return {name: page, "NextMarker": page[-1]["Name"] if page else None}


@before("wafv2", "AssociateWebACL")
def replace_association(call: Call) -> None:
    """A resource has one web ACL."""
    if call.params["WebACLArn"] in backend.state(call).wacls:
        backend.state(call).disassociate_web_acl(call.params["ResourceArn"])


@instead("wafv2", "ListResourcesForWebACL")
def list_resources(call: Call) -> dict:
    if not (acl := backend.state(call).wacls.get(call.params["WebACLArn"])):
        raise AwsError("WAFNonexistentItemException", "The web ACL does not exist.")
    service = SERVICES.get(call.params.get("ResourceType", "APPLICATION_LOAD_BALANCER"))
    return {"ResourceArns": [arn for arn in acl.associated_resources if arn.split(":")[2] == service]}


@before("wafv2", "PutLoggingConfiguration")
def check_logging(call: Call) -> None:
    given = call.params["LoggingConfiguration"]
    if any(len(field) != 1 for field in given.get("RedactedFields", [])):
        raise AwsError("WAFInvalidParameterException", "A field that requires exactly one setting has none or several.")
    call.params["LoggingConfiguration"] = as_stored(given)
