"""Clusters that are made by themselves, and not as the nodes of a replication group."""

from collections.abc import Callable

from rig.front import elasticache
from rig.front.call import AwsError, Call
from rig.front.hooks import around, instead
from rig.front.named import Resource, Table

CLUSTERS = Table(
    "elasticache", "cluster", "CacheCluster", "CacheClusterId", "CacheClusterNotFound", "CacheClusterAlreadyExists",
    "InvalidCacheClusterState", status="CacheClusterStatus",
)  # fmt: skip
HELD_BACK = ("CacheNodeType", "EngineVersion", "NumCacheNodes")


def _logs(old: list[dict], requests: list[dict]) -> list[dict]:
    logs = {log["LogType"]: log for log in old + requests}
    return [{k: v for k, v in log.items() if k != "Enabled"} for log in logs.values() if log.get("Enabled", True)]


def _zones(call: Call, listed: str, first: int, count: int) -> list[str]:
    if len(call.params.get(listed, range(count))) != count:
        raise AwsError("InvalidParameterCombination", f"{listed} needs a zone for each new node.")
    spread = [
        call.region + "abc"[n % 3 if call.params.get("AZMode") == "cross-az" else 0] for n in range(first + count)
    ]
    return call.params.get(listed) or [call.params.get("PreferredAvailabilityZone", zone) for zone in spread[first:]]


@instead("elasticache", "CreateCacheCluster")
def create(call: Call) -> dict:
    values = elasticache.DEFAULTS | {"EngineVersion": "7.1", "NumCacheNodes": 1} | call.params
    if name := values.get("ReplicationGroupId"):
        values = elasticache.caches(call.front).named(name).values | call.params | {"NumCacheNodes": 1}
    values["Zones"] = _zones(call, "PreferredAvailabilityZones", 0, values["NumCacheNodes"])
    values["LogDeliveryConfigurations"] = _logs([], values.get("LogDeliveryConfigurations", []))
    return CLUSTERS.reply(call, CLUSTERS.add(call, values))


@instead("elasticache", "ModifyCacheCluster")
def modify(call: Call) -> None:
    given, old = dict(call.params), CLUSTERS.get(call).values
    count, present = given.get("NumCacheNodes", old["NumCacheNodes"]), old["NumCacheNodes"]
    if given.get("CacheNodeIdsToRemove", []) != [f"{n + 1:04}" for n in range(count, present)]:
        raise AwsError("InvalidParameterCombination", "CacheNodeIdsToRemove must name the nodes that go.")
    if count > present:
        given["Zones"] = old["Zones"][:present] + _zones(call, "NewAvailabilityZones", present, count - present)
    given["LogDeliveryConfigurations"] = _logs(
        old["LogDeliveryConfigurations"], given.get("LogDeliveryConfigurations", [])
    )
    held = {name: given.pop(name) for name in HELD_BACK if name in given}
    found = CLUSTERS.change(call, given)
    found.pending |= held
    if given.get("ApplyImmediately"):
        found.values, found.pending = found.values | found.pending, {}


instead("elasticache", "DeleteCacheCluster")(CLUSTERS.delete)


def _own(call: Call, found: Resource) -> dict:
    values = found.values
    zones, name = values["Zones"][: values["NumCacheNodes"]], values[CLUSTERS.name]
    topic = {
        "TopicArn": values.get("NotificationTopicArn"),
        "TopicStatus": values.get("NotificationTopicStatus", "active"),
    }
    discovery = {"Address": f"{name}.cfg.cache.example", "Port": values["Port"]}
    return {
        "EngineVersion": elasticache.full_version(values["EngineVersion"]),
        "PreferredAvailabilityZone": zones[0] if len(set(zones)) == 1 else "Multiple",
        "ConfigurationEndpoint": discovery if values["Engine"] == "memcached" else None,
        "CacheParameterGroup": {"CacheParameterGroupName": values.get("CacheParameterGroupName", "default.any")},
        "SecurityGroups": [{"SecurityGroupId": id, "Status": "active"} for id in values["SecurityGroupIds"]],
        "NotificationConfiguration": topic if topic["TopicArn"] else None,
        "PendingModifiedValues": found.pending,
        "CacheNodes": [
            {
                "CacheNodeId": f"{n:04}",
                "CustomerAvailabilityZone": zone,
                "Endpoint": {"Address": f"{name}.{n:04}.cache.example", "Port": values["Port"]},
            }
            for n, zone in enumerate(zones if call.params.get("ShowCacheNodeInfo") else [], 1)
        ],
    }


@around("elasticache", "DescribeCacheClusters")
def describe(call: Call, proceed: Callable[[], dict]) -> dict:
    if CLUSTERS.name in call.params and call.params[CLUSTERS.name].lower() not in CLUSTERS.every(call):
        return proceed()
    return {"CacheClusters": CLUSTERS.describe(call, _own)}
