"""Serverless caches."""

from rig.front.call import AwsError, Call
from rig.front.hooks import instead
from rig.front.named import Table

CACHES = Table(
    "elasticache", "serverlesscache", "ServerlessCache", "ServerlessCacheName", "ServerlessCacheNotFoundFault",
    "ServerlessCacheAlreadyExistsFault", "InvalidServerlessCacheStateFault",
)  # fmt: skip


@instead("elasticache", "CreateServerlessCache")
def create(call: Call) -> dict:
    host = f"{call.params[CACHES.name]}.serverless.cache.example"
    usual = {"Description": " ", "SnapshotRetentionLimit": 0, "NetworkType": "ipv4", "CreateTime": call.front.now()}
    usual |= {"Endpoint": {"Address": host, "Port": 6379}, "ReaderEndpoint": {"Address": host, "Port": 6380}}
    return CACHES.reply(call, CACHES.add(call, usual | call.params))


@instead("elasticache", "ModifyServerlessCache")
def modify(call: Call) -> None:
    given = dict(call.params)
    if len(given.keys() - {CACHES.name, "MajorEngineVersion"}) != 1:
        raise AwsError("InvalidParameterCombination", "A request must make exactly one modification.")
    if given.pop("RemoveUserGroup", False):
        given["UserGroupId"] = None
    if limits := given.get("CacheUsageLimits"):
        given["CacheUsageLimits"] = CACHES.get(call).values.get("CacheUsageLimits", {}) | limits
    CACHES.change(call, given)


@instead("elasticache", "DescribeServerlessCaches")
def describe(call: Call) -> dict:
    return {"ServerlessCaches": CACHES.describe(call)}


instead("elasticache", "DeleteServerlessCache")(CACHES.delete)
