"""Pipes, after their API reference. moto cannot update one, and MiniStack takes few sources and targets."""

import copy

from rig.front.call import AwsError, Call
from rig.front.hooks import instead

SHARDS = {"BatchSize": 100, "MaximumRecordAgeInSeconds": -1, "MaximumRetryAttempts": -1, "ParallelizationFactor": 1}
DEFAULTS = {
    "SqsQueueParameters": {"BatchSize": 10},
    "KinesisStreamParameters": SHARDS,
    "DynamoDBStreamParameters": SHARDS,
}


def pipes(call: Call) -> dict:
    return call.front.memory["pipes"].setdefault((call.account, call.region), {})


def pipe(call: Call) -> dict:
    name = call.params.get("Name") or call.params["resourceArn"].partition("/")[2]
    if name not in pipes(call):
        raise AwsError("NotFoundException", f"Pipe {name} does not exist.", 404)
    return pipes(call)[name]


def idle(call: Call) -> dict:
    if pipe(call)["CurrentState"] in ("CREATING", "UPDATING"):
        raise AwsError("ConflictException", "The pipe is being modified.", 409)
    return pipe(call)


def summary(found: dict) -> dict:
    return {name: found[name] for name in ("Arn", "Name", "DesiredState", "CurrentState", "CreationTime")}


@instead("pipes", "CreatePipe")
def create(call: Call) -> dict:
    name = call.params["Name"]
    if name in pipes(call):
        raise AwsError("ConflictException", f"Pipe with name {name} already exists.", 409)
    found = pipes(call)[name] = {"DesiredState": "RUNNING", "Tags": {}} | copy.deepcopy(call.params)
    found |= {"Arn": f"arn:aws:pipes:{call.region}:{call.account}:pipe/{name}", "CreationTime": call.front.now()}
    given = found.get("SourceParameters", {})
    found["SourceParameters"] = {block: DEFAULTS.get(block, {}) | values for block, values in given.items()}
    found["CurrentState"] = "CREATING"
    return summary(found)


@instead("pipes", "UpdatePipe")
def update(call: Call) -> dict:
    """A source's block is reset to its defaults, less what only a create takes. Empty text takes a value away."""
    found, change = idle(call), copy.deepcopy(call.params)
    shapes = call.operation.input_shape.members["SourceParameters"].members
    for block, values in change.pop("SourceParameters", {}).items():
        fixed = {k: v for k, v in found["SourceParameters"].get(block, {}).items() if k not in shapes[block].members}
        found["SourceParameters"][block] = DEFAULTS.get(block, {}) | fixed | values
    found |= change | {"CurrentState": "UPDATING"}
    for values in (found, found.get("TargetParameters", {}), found.get("EnrichmentParameters", {})):
        for name in [name for name, value in values.items() if value == ""]:
            del values[name]
    return summary(found)


@instead("pipes", "DescribePipe")
def describe(call: Call) -> dict:
    """A state that passes is seen once."""
    found = pipe(call)
    shown = copy.deepcopy(found)
    if found["CurrentState"] in ("CREATING", "UPDATING"):
        found["CurrentState"] = found["DesiredState"]
    return shown


@instead("pipes", "DeletePipe")
def delete(call: Call) -> dict:
    return summary(pipes(call).pop(idle(call)["Name"])) | {"CurrentState": "DELETING", "DesiredState": "DELETED"}


@instead("pipes", "ListPipes")
def list_pipes(call: Call) -> dict:
    return {"Pipes": [summary(each) for each in pipes(call).values()]}


@instead("pipes", "ListTagsForResource", "TagResource", "UntagResource")
def tag(call: Call) -> dict:
    tags = pipe(call)["Tags"]
    tags.update(call.params.get("tags", {}))
    for key in call.params.get("tagKeys", []):
        tags.pop(key, None)
    return {} if call.write else {"tags": dict(tags)}
