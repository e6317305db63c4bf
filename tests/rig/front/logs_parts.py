"""What CloudWatch Logs has beside groups. moto lacks some of it, and drops or repeats what is put a second time."""

import uuid

from rig.front import backend
from rig.front.call import AwsError, Call
from rig.front.hooks import instead


def _kept(call: Call, *names: str) -> dict:
    return call.front.memory["logs"].setdefault((call.account, call.region, *names), {})


def _missing() -> AwsError:
    return AwsError("ResourceNotFoundException", "The specified resource does not exist.")


def _take(items: dict, name: str) -> None:
    if items.pop(name, None) is None:
        raise _missing()


def _filters(call: Call) -> dict:
    if (group := backend.state(call).groups.get(call.params["logGroupName"])) is None:
        raise _missing()
    return vars(group).setdefault("metric_filters" if "Metric" in call.action else "subscriptions", {})


@instead("logs", "PutMetricFilter", "PutSubscriptionFilter")
def put_filter(call: Call) -> None:
    if "roleArn" in call.params and ":lambda:" in call.params["destinationArn"]:
        raise AwsError("InvalidParameterException", "destinationArn for vendor lambda cannot be used with roleArn")
    usual = {"applyOnTransformedLogs": False} | ({} if "Metric" in call.action else {"distribution": "ByLogStream"})
    pattern = {"filterPattern": call.params["filterPattern"].strip() or None}
    _filters(call)[call.params["filterName"]] = usual | call.params | pattern


@instead("logs", "DescribeMetricFilters", "DescribeSubscriptionFilters")
def describe_filters(call: Call) -> dict:
    return {"metricFilters" if "Metric" in call.action else "subscriptionFilters": list(_filters(call).values())}


@instead("logs", "DeleteMetricFilter", "DeleteSubscriptionFilter")
def delete_filter(call: Call) -> None:
    _take(_filters(call), call.params["filterName"])


@instead("logs", "PutAccountPolicy")
def put_account_policy(call: Call) -> dict:
    policy = {"scope": "ALL", "accountId": call.account} | call.params
    _kept(call, policy["policyType"])[policy["policyName"]] = policy
    return {"accountPolicy": policy}


@instead("logs", "DescribeAccountPolicies")
def describe_account_policies(call: Call) -> dict:
    policies = _kept(call, call.params["policyType"]).items()
    return {"accountPolicies": [policy for name, policy in policies if call.params.get("policyName", name) == name]}


@instead("logs", "DeleteAccountPolicy")
def delete_account_policy(call: Call) -> None:
    _take(_kept(call, call.params["policyType"]), call.params["policyName"])


@instead("logs", "PutQueryDefinition")
def put_query(call: Call) -> dict:
    queries = _kept(call, "queries")
    if (id := call.params.get("queryDefinitionId")) and id not in queries:
        raise _missing()
    id = id or str(uuid.uuid4())
    queries[id] = {"queryLanguage": "CWLI"} | call.params | {"queryDefinitionId": id}
    queries[id].pop("clientToken", None)
    return {"queryDefinitionId": id}


@instead("logs", "DescribeQueryDefinitions")
def describe_queries(call: Call) -> dict:
    return {"queryDefinitions": list(_kept(call, "queries").values())}


@instead("logs", "DeleteQueryDefinition")
def delete_query(call: Call) -> dict:
    _take(_kept(call, "queries"), call.params["queryDefinitionId"])
    return {"success": True}
