"""Provisioned and serverless clusters, and the operations that change them."""

import copy
import itertools
import uuid
from typing import Any

import jmespath

from rig.front import lag
from rig.front.call import AwsError, Call
from rig.front.hooks import instead
from rig.front.kafka import store
from rig.front.kafka.store import bad

lag.creates("kafka", "CreateCluster", "result.ClusterArn", "NotFoundException")

OFF = {"Enabled": False}
WAYS = {"Sasl.Iam": "SaslIam", "Sasl.Scram": "SaslScram", "Tls": "Tls"}
_turns = itertools.count()


def failures(front: Any) -> list[str]:
    """For a test: the reasons for which the next operations fail."""
    return front.memory["kafka"].setdefault("failures", [])


def cluster(call: Call) -> store.Resource:
    return store.get(call, call.params["ClusterArn"])


def merged(base: dict, over: dict) -> dict:
    return base | {k: merged(base.get(k, {}), v) if isinstance(v, dict) else v for k, v in over.items()}


def enabled(ways: dict | None) -> set[str]:
    return {way for way in (*WAYS, "Unauthenticated") if jmespath.search(f"{way}.Enabled", ways)}


def private_ways(values: dict) -> set[str]:
    return enabled(jmespath.search("BrokerNodeGroupInfo.ConnectivityInfo.VpcConnectivity.ClientAuthentication", values))


def _is_public(values: dict) -> bool:
    return values["BrokerNodeGroupInfo"]["ConnectivityInfo"]["PublicAccess"]["Type"] != "DISABLED"


def check_logs(places: dict) -> None:
    for name, place in places.items():
        if place["Enabled"] != any(place.get(member) for member in ("LogGroup", "DeliveryStream", "Bucket")):
            raise bad(f"{name} needs a destination if it is enabled, and takes none otherwise.")


def _check(call: Call, values: dict) -> dict:
    brokers, software = values["BrokerNodeGroupInfo"], values["CurrentBrokerSoftwareInfo"]
    ways = enabled(values["ClientAuthentication"]) if "ClientAuthentication" in values else {"Unauthenticated"}
    throughput = brokers["StorageInfo"]["EbsStorageInfo"].get("ProvisionedThroughput", OFF)
    if values["NumberOfBrokerNodes"] % len(brokers["ClientSubnets"]):
        raise bad("The number of brokers must be a multiple of the number of subnets.")
    if not ways:
        raise bad("Turn on at least one way to authenticate, or unauthenticated access.")
    if private_ways(values) - ways or (_is_public(values) and "Unauthenticated" in ways):
        raise bad("Access from outside the VPC needs authentication that the cluster has turned on.")
    if bool(throughput.get("Enabled")) != ("VolumeThroughput" in throughput):
        raise bad("A volume throughput goes with provisioned throughput, and only with that.")
    if "ConfigurationArn" in software:
        revisions = store.get(call, software["ConfigurationArn"]).parts["revisions"]
        if not 0 < software["ConfigurationRevision"] <= len(revisions):
            raise bad("The configuration has no such revision.")
    check_logs(values.get("LoggingInfo", {}).get("BrokerLogs", {}))
    return values


def _software(params: dict) -> dict:
    given = params.get("ConfigurationInfo")
    return {"ConfigurationArn": given["Arn"], "ConfigurationRevision": given["Revision"]} if given else {}


@instead("kafka", "CreateCluster")
def create(call: Call) -> dict:
    usual = {
        "ClusterType": "PROVISIONED",
        "BrokerNodeGroupInfo": {
            "BrokerAZDistribution": "DEFAULT",
            "StorageInfo": {"EbsStorageInfo": {"VolumeSize": 1000}},
            "ConnectivityInfo": {"PublicAccess": {"Type": "DISABLED"}, "NetworkType": "IPV4"},
        },
        "EncryptionInfo": {
            "EncryptionAtRest": {"DataVolumeKMSKeyId": f"arn:aws:kms:{call.region}:{call.account}:key/kafka"},
            "EncryptionInTransit": {"ClientBroker": "TLS", "InCluster": True},
        },
        "EnhancedMonitoring": "DEFAULT",
        "OpenMonitoring": {
            "Prometheus": {name: {"EnabledInBroker": False} for name in ("JmxExporter", "NodeExporter")}
        },
        "StorageMode": "LOCAL",
        "CurrentBrokerSoftwareInfo": {"KafkaVersion": call.params["KafkaVersion"]} | _software(call.params),
    }
    values = _check(call, merged(usual, call.params))
    if _is_public(values) or private_ways(values):
        raise bad("Public access and private connectivity can be turned on only after the cluster is created.")
    return {"ClusterArn": store.add(call, "cluster", values["ClusterName"], values).arn}


@instead("kafka", "CreateClusterV2")
def create_serverless(call: Call) -> dict:
    values = call.params | {"ClusterType": "SERVERLESS"}
    if enabled(values["Serverless"].get("ClientAuthentication")) != {"Sasl.Iam"}:
        raise bad("A serverless cluster needs IAM's authentication.")
    for vpc in values["Serverless"]["VpcConfigs"]:
        vpc.setdefault("SecurityGroupIds", ["sg-0123456789abcdef0"])
    return {"ClusterArn": store.add(call, "cluster", values["ClusterName"], values).arn}


def _show(call: Call, found: store.Resource) -> dict:
    if not call.action.endswith("V2"):
        return store.show(call, found, "ClusterInfo", ClusterArn=found.arn)
    members = call.operation.service_model.shape_for("Provisioned").members
    own = {"Provisioned": {name: value for name, value in found.values.items() if name in members} or None}
    return store.show(call, found, "Cluster", ClusterArn=found.arn, **own)


@instead("kafka", "ListClusters", "ListClustersV2")
def list_clusters(call: Call) -> dict:
    type = call.params.get("ClusterTypeFilter") if call.action.endswith("V2") else "PROVISIONED"
    found = [each for each in store.every(call, "cluster") if type in (None, each.values["ClusterType"])]
    return {"ClusterInfoList": [_show(call, each) for each in found]}


@instead("kafka", "DescribeCluster", "DescribeClusterV2")
def describe(call: Call) -> dict:
    return {"ClusterInfo": _show(call, cluster(call))}


@instead("kafka", "GetBootstrapBrokers")
def brokers(call: Call) -> dict:
    """The order differs from call to call."""
    values = cluster(call).values
    hosts = [f"b-{n}.{values['ClusterName']}.kafka.{call.region}.amazonaws.com:9098" for n in (1, 2)]
    text = ",".join(reversed(hosts) if next(_turns) % 2 else hosts)
    ways = enabled(values.get("Serverless", values).get("ClientAuthentication")) & WAYS.keys() or {"Tls"}
    return {f"BootstrapBrokerString{WAYS[way]}": text for way in ways}


@instead("kafka", "DeleteCluster")
def delete(call: Call) -> None:
    if (found := cluster(call)).state in ("CREATING", "UPDATING"):
        raise bad(f"You can't delete a cluster in the state {found.state}.")
    found.state = "DELETING"


def _storage(call: Call, values: dict) -> None:
    volume = values["BrokerNodeGroupInfo"]["StorageInfo"]["EbsStorageInfo"]
    given = call.params.get("TargetBrokerEBSVolumeInfo", [call.params])[0]
    if given.get("VolumeSizeGB", volume["VolumeSize"]) < volume["VolumeSize"] or given.get("StorageMode") == "LOCAL":
        raise bad("Storage can neither shrink nor stop being tiered.")
    volume["VolumeSize"] = given.get("VolumeSizeGB", volume["VolumeSize"])
    volume |= {name: given[name] for name in given.keys() & {"ProvisionedThroughput"}}
    values["StorageMode"] = given.get("StorageMode", values["StorageMode"])


def _changed(call: Call, values: dict) -> dict:
    params, brokers = call.params, values["BrokerNodeGroupInfo"]
    if call.action.endswith("Storage"):
        _storage(call, values)
    if len(params.get("ConnectivityInfo", {})) > 1:
        raise bad("Change one of public access, private connectivity and the network type at a time.")
    transit = params.get("EncryptionInfo", {}).get("EncryptionInTransit", {})
    if "EncryptionAtRest" in params.get("EncryptionInfo", {}) or "InCluster" in transit:
        raise bad("Encryption at rest and between brokers cannot be updated.")
    values["EncryptionInfo"]["EncryptionInTransit"] |= transit
    brokers["ConnectivityInfo"] |= params.get("ConnectivityInfo", {})
    brokers["InstanceType"] = params.get("TargetInstanceType", brokers["InstanceType"])
    values["NumberOfBrokerNodes"] = params.get("TargetNumberOfBrokerNodes", values["NumberOfBrokerNodes"])
    software = values["CurrentBrokerSoftwareInfo"]
    software |= _software(params) | {"KafkaVersion": params.get("TargetKafkaVersion", software["KafkaVersion"])}
    whole = {"ClientAuthentication", "EnhancedMonitoring", "OpenMonitoring", "LoggingInfo", "Rebalancing"}
    return values | {name: params[name] for name in params.keys() & whole}


@instead("kafka", "UpdateBroker*", "UpdateCluster*", "UpdateConnectivity", "UpdateMonitoring", "UpdateRebalancing")
@instead("kafka", "UpdateSecurity", "UpdateStorage")
def update(call: Call) -> dict:
    found = cluster(call)
    values = _check(call, _changed(call, copy.deepcopy(found.values)))
    if values == found.values:
        raise bad("The request does not include any updates.")
    found.change(call)
    outcome = {"OperationState": "UPDATE_COMPLETE"}
    if failures(call.front):
        outcome = {"OperationState": "UPDATE_FAILED", "ErrorInfo": {"ErrorString": failures(call.front).pop(0)}}
    else:
        found.values = values
    arn = f"{found.arn.replace(':cluster/', ':cluster-operation/')}/{uuid.uuid4()}"
    call.front.memory["kafka"][arn] = (found, [{"OperationState": "UPDATE_IN_PROGRESS"}, outcome])
    return {"ClusterArn": found.arn, "ClusterOperationArn": arn}


@instead("kafka", "DescribeClusterOperation")
def describe_operation(call: Call) -> dict:
    if (arn := call.params["ClusterOperationArn"]) not in call.front.memory["kafka"]:
        raise AwsError("NotFoundException", f"The operation {arn} does not exist.", 404)
    found, stages = call.front.memory["kafka"][arn]
    if stages[1:]:
        return {"ClusterOperationInfo": stages.pop(0)}
    found.state = found.ready if found.state == "UPDATING" else found.state
    return {"ClusterOperationInfo": stages[0]}
