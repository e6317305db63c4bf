"""Managed Prometheus, after its API reference. moto has neither scrapers nor alert managers."""

import uuid

import yaml

from rig.front import backend
from rig.front.call import AwsError, Call
from rig.front.hooks import after, before, instead

BUSY_SECONDS = 2


def kept(call: Call, sort: str) -> dict:
    return backend.extras(backend.state(call)).setdefault(sort, {})


def find(call: Call, sort: str, member: str) -> dict:
    if call.params[member] not in kept(call, sort):
        raise AwsError("ResourceNotFoundException", f"There is no such {sort}.", 404)
    return kept(call, sort)[call.params[member]]


def workspace(call: Call):
    if not (found := backend.state(call).workspaces.get(call.params["workspaceId"])):
        raise AwsError("ResourceNotFoundException", "Workspace not found", 404)
    return found


def begin(call: Call, record: dict, state: str) -> dict:
    """Each write takes a while, and no other is taken meanwhile."""
    if record.get("until", 0) > call.front.now().timestamp():
        raise AwsError("ConflictException", f"The resource is {record['state']}.", 409)
    record |= {"state": state, "until": call.front.now().timestamp() + BUSY_SECONDS}
    return {"statusCode": state}


def status(call: Call, record: dict) -> dict:
    if record["until"] > call.front.now().timestamp():
        return {"statusCode": record["state"]}
    if not record.get("fault"):
        return {"statusCode": "ACTIVE"}
    failed = "CREATION_FAILED" if record["state"] == "CREATING" else "UPDATE_FAILED"
    return {"statusCode": failed, "statusReason": record["fault"]}


@before("amp", "UpdateWorkspaceAlias", "CreateWorkspace", "CreateScraper", "UpdateScraper")
def refuse_an_empty_alias(call: Call) -> None:
    if call.params.get("alias") == "":
        raise AwsError("ValidationException", "alias must have length greater than or equal to 1")


@after("amp", "CreateWorkspace")
def keep_key(call: Call, result: dict) -> None:
    kept(call, "key")[result["workspaceId"]] = call.params.get("kmsKeyArn")


@after("amp", "DescribeWorkspace")
def show_key(call: Call, result: dict) -> None:
    result["workspace"]["kmsKeyArn"] = kept(call, "key").get(call.params["workspaceId"])


@before("amp", "DescribeLoggingConfiguration", "UpdateLoggingConfiguration", "DeleteLoggingConfiguration")
def need_logging(call: Call) -> None:
    if not workspace(call).logging_config:
        raise AwsError("ResourceNotFoundException", "The workspace has no logging configuration.", 404)


@before("amp", "CreateRuleGroupsNamespace")
def refuse_a_second_namespace(call: Call) -> None:
    if call.params["name"] in workspace(call).rule_group_namespaces:
        raise AwsError("ConflictException", "The namespace already exists.", 409)


def definition(call: Call) -> dict:
    workspace(call)
    return find(call, "definition", "workspaceId")


def define(call: Call, record: dict, state: str) -> dict:
    begun = begin(call, record, state)
    parsed = yaml.safe_load(call.params["data"])
    valid = isinstance(parsed, dict) and "alertmanager_config" in parsed
    record |= {"data": call.params["data"], "fault": None if valid else "alertmanager_config is missing"}
    return {"status": begun}


@instead("amp", "CreateAlertManagerDefinition")
def create_definition(call: Call) -> dict:
    if workspace(call).workspace_id in kept(call, "definition"):
        raise AwsError("ConflictException", "The workspace has a definition already.", 409)
    return define(call, kept(call, "definition").setdefault(call.params["workspaceId"], {}), "CREATING")


@instead("amp", "PutAlertManagerDefinition")
def put_definition(call: Call) -> dict:
    return define(call, definition(call), "UPDATING")


@instead("amp", "DescribeAlertManagerDefinition")
def describe_definition(call: Call) -> dict:
    record, times = definition(call), dict.fromkeys(("createdAt", "modifiedAt"), call.front.now())
    return {"alertManagerDefinition": {"status": status(call, record), "data": record["data"]} | times}


@instead("amp", "DeleteAlertManagerDefinition")
def delete_definition(call: Call) -> dict:
    begin(call, definition(call), "DELETING")
    del kept(call, "definition")[call.params["workspaceId"]]
    return {}


def scraper_view(call: Call, record: dict, *names: str) -> dict:
    view = record["values"] | {
        "status": status(call, record),
        "tags": backend.state(call).list_tags_for_resource(record["values"]["arn"]),
    }
    return {name: view[name] for name in names if name in view}


def settings(call: Call) -> dict:
    return {name: value for name, value in call.params.items() if name not in ("clientToken", "tags")}


@instead("amp", "CreateScraper")
def create_scraper(call: Call) -> dict:
    id_ = f"s-{uuid.uuid4()}"
    values = settings(call) | dict.fromkeys(("createdAt", "lastModifiedAt"), call.front.now())
    values |= {
        "scraperId": id_,
        "arn": f"arn:aws:aps:{call.region}:{call.account}:scraper/{id_}",
        "roleArn": f"arn:aws:iam::{call.account}:role/aws-service-role/scraper.aps.amazonaws.com/{id_}",
    }
    values["source"].get("eksConfiguration", {}).setdefault("securityGroupIds", ["sg-0c1a57e2000000000"])
    record = kept(call, "scraper")[id_] = {"values": values}
    begin(call, record, "CREATING")
    backend.state(call).tag_resource(values["arn"], call.params.get("tags", {}))
    return scraper_view(call, record, *call.operation.output_shape.members)


@instead("amp", "UpdateScraper")
def update_scraper(call: Call) -> dict:
    record = find(call, "scraper", "scraperId")
    begin(call, record, "UPDATING")
    record["values"] |= {"roleConfiguration": None} | settings(call)
    return scraper_view(call, record, *call.operation.output_shape.members)


@instead("amp", "DescribeScraper")
def describe_scraper(call: Call) -> dict:
    members = call.operation.output_shape.members["scraper"].members
    return {"scraper": scraper_view(call, find(call, "scraper", "scraperId"), *members)}


@instead("amp", "ListScrapers")
def list_scrapers(call: Call) -> dict:
    members = call.operation.output_shape.members["scrapers"].member.members
    return {"scrapers": [scraper_view(call, record, *members) for record in kept(call, "scraper").values()]}


@instead("amp", "DeleteScraper")
def delete_scraper(call: Call) -> dict:
    begun = begin(call, find(call, "scraper", "scraperId"), "DELETING")
    del kept(call, "scraper")[call.params["scraperId"]]
    return {"scraperId": call.params["scraperId"], "status": begun}
