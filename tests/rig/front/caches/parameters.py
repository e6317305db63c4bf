"""Parameter groups. Any name is taken for a parameter."""

from rig.front.call import AwsError, Call
from rig.front.hooks import instead
from rig.front.named import Table

GROUPS = Table(
    "elasticache", "parametergroup", "CacheParameterGroup", "CacheParameterGroupName", "CacheParameterGroupNotFound",
    "CacheParameterGroupAlreadyExists", "InvalidCacheParameterGroupState",
)  # fmt: skip
DEFAULTS = {"maxmemory-policy": "volatile-lru", "timeout": "0", "reserved-memory-percent": "25"}
MOST_PARAMETERS = 20


@instead("elasticache", "CreateCacheParameterGroup")
def create(call: Call) -> dict:
    return GROUPS.reply(call, GROUPS.add(call, call.params | {"Parameters": {}}))


@instead("elasticache", "DeleteCacheParameterGroup")
def delete(call: Call) -> None:
    del GROUPS.every(call)[GROUPS.get(call).values[GROUPS.name]]


@instead("elasticache", "DescribeCacheParameterGroups")
def describe(call: Call) -> dict:
    return {"CacheParameterGroups": GROUPS.describe(call)}


@instead("elasticache", "ModifyCacheParameterGroup", "ResetCacheParameterGroup")
def change(call: Call) -> None:
    """A parameter that is set to its default does not count as the user's."""
    values = GROUPS.get(call).values["Parameters"]
    given = {each["ParameterName"]: each.get("ParameterValue") for each in call.params["ParameterNameValues"]}
    if not 0 < len(given) <= MOST_PARAMETERS:
        raise AwsError("InvalidParameterValue", f"Give 1 to {MOST_PARAMETERS} parameters.")
    if call.action.startswith("Reset") and "reserved-memory" in given:
        raise AwsError("InvalidParameterValue", "Parameter reserved-memory doesn't exist")
    for name, value in given.items():
        values.pop(name, None)
        values.pop(name.removesuffix("-percent"), None)
        if call.action.startswith("Modify") and value != DEFAULTS.get(name):
            values[name] = value


@instead("elasticache", "DescribeCacheParameters")
def describe_parameters(call: Call) -> dict:
    values = GROUPS.get(call).values["Parameters"]
    every = [
        {"ParameterName": name, "ParameterValue": value, "Source": "user" if name in values else "system"}
        for name, value in (DEFAULTS | values).items()
    ]
    return {"Parameters": [each for each in every if call.params.get("Source") in (None, each["Source"])]}
