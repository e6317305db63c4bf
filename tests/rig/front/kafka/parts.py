"""What stands beside a cluster: configurations, policies, users' secrets, connections and replicators."""

import secrets

from rig.front.call import AwsError, Call
from rig.front.hooks import instead
from rig.front.kafka import store
from rig.front.kafka.clusters import check_logs, cluster, private_ways
from rig.front.kafka.store import bad

MOST_SECRETS = 10
CONNECTIONS = {"SASL_IAM": "Sasl.Iam", "SASL_SCRAM": "Sasl.Scram", "TLS": "Tls"}


def _configuration(call: Call) -> store.Resource:
    if call.params["Arn"] not in store.resources(call.front):
        raise bad("Configuration ARN does not exist.")
    return store.get(call, call.params["Arn"])


@instead("kafka", "CreateConfiguration", "UpdateConfiguration")
def revise(call: Call) -> dict:
    if call.action.startswith("Create"):
        found = store.add(call, "configuration", call.params["Name"], {"KafkaVersions": []} | call.params)
        found.state = found.ready
    else:
        found = _configuration(call)
    revisions = found.parts.setdefault("revisions", [])
    latest = {"Revision": len(revisions) + 1, "Description": call.params.get("Description")}
    revisions.append(latest | {"ServerProperties": call.params["ServerProperties"]})
    found.values["LatestRevision"] = latest
    return {"Arn": found.arn, "LatestRevision": latest}


@instead("kafka", "ListConfigurations")
def list_configurations(call: Call) -> dict:
    found = store.every(call, "configuration")
    return {"Configurations": [store.show(call, each, "Configuration", Arn=each.arn) for each in found]}


@instead("kafka", "DescribeConfiguration")
def describe_configuration(call: Call) -> dict:
    return store.show(call, _configuration(call), "Configuration", Arn=call.params["Arn"])


@instead("kafka", "DescribeConfigurationRevision")
def describe_revision(call: Call) -> dict:
    return _configuration(call).parts["revisions"][call.params["Revision"] - 1] | {"Arn": call.params["Arn"]}


@instead("kafka", "DeleteConfiguration")
def delete_configuration(call: Call) -> None:
    found = _configuration(call)
    used = (each.values.get("CurrentBrokerSoftwareInfo", {}) for each in store.every(call, "cluster"))
    if any(software.get("ConfigurationArn") == found.arn for software in used):
        raise bad("Configuration is in use by one or more clusters.")
    found.state = "DELETING"


@instead("kafka", "PutClusterPolicy")
def put_policy(call: Call) -> dict:
    parts = cluster(call).parts
    if call.params.get("CurrentVersion") != parts.get("policy", {}).get("CurrentVersion"):
        raise bad("The version that you gave is not the policy's current one.")
    parts["policy"] = {"Policy": call.params["Policy"], "CurrentVersion": secrets.token_hex(7).upper()}
    return {"CurrentVersion": parts["policy"]["CurrentVersion"]}


@instead("kafka", "GetClusterPolicy", "DeleteClusterPolicy")
def policy(call: Call) -> dict:
    if "policy" not in (parts := cluster(call).parts):
        raise AwsError("NotFoundException", "The cluster has no policy.", 404)
    if call.write:
        del parts["policy"]
    return parts.get("policy", {})


@instead("kafka", "BatchAssociateScramSecret", "BatchDisassociateScramSecret")
def change_secrets(call: Call) -> dict:
    held, refused = cluster(call).parts.setdefault("secrets", []), []
    adding = call.action == "BatchAssociateScramSecret"
    if not 0 < len(call.params["SecretArnList"]) <= MOST_SECRETS:
        raise bad(f"Give 1 to {MOST_SECRETS} secrets.")
    for arn in call.params["SecretArnList"]:
        if ":secret:AmazonMSK_" not in arn or (arn in held) == adding:
            refused.append(
                {"SecretArn": arn, "ErrorCode": "InvalidSecretArn", "ErrorMessage": "The secret is invalid."}
            )
        else:
            (held.append if adding else held.remove)(arn)
    return {"ClusterArn": call.params["ClusterArn"], "UnprocessedScramSecrets": refused}


@instead("kafka", "ListScramSecrets")
def list_secrets(call: Call) -> dict:
    held, start = cluster(call).parts.get("secrets", []), int(call.params.get("NextToken", 0))
    end = start + MOST_SECRETS
    return {"SecretArnList": held[start:end], "NextToken": str(end) if held[end:] else None}


@instead("kafka", "CreateVpcConnection")
def connect(call: Call) -> dict:
    target = store.get(call, call.params["TargetClusterArn"])
    if CONNECTIONS.get(call.params["Authentication"]) not in private_ways(target.values):
        raise bad("The cluster has no private connectivity for this authentication.")
    values = call.params | {"Subnets": call.params["ClientSubnets"]}
    return {"VpcConnectionArn": store.add(call, "vpc-connection", secrets.token_hex(4), values, "AVAILABLE").arn}


@instead("kafka", "DescribeVpcConnection")
def describe_connection(call: Call) -> dict:
    found = store.get(call, call.params["Arn"])
    return store.show(call, found, "DescribeVpcConnectionResponse", VpcConnectionArn=found.arn)


@instead("kafka", "ListVpcConnections")
def list_connections(call: Call) -> dict:
    found = store.every(call, "vpc-connection")
    return {"VpcConnections": [store.show(call, each, "VpcConnection", VpcConnectionArn=each.arn) for each in found]}


@instead("kafka", "DeleteVpcConnection", "DeleteReplicator")
def delete(call: Call) -> None:
    store.get(call, call.params.get("Arn") or call.params["ReplicatorArn"]).state = "DELETING"


def _alias(arn: str) -> str:
    return "-".join(arn.split("/")[1:])[:40]


@instead("kafka", "CreateReplicator")
def create_replicator(call: Call) -> dict:
    values = call.params | {"ReplicatorDescription": call.params.get("Description"), "IsReplicatorReference": False}
    [info] = values["ReplicationInfoList"]
    for each in values["KafkaClusters"]:
        each["KafkaClusterAlias"] = _alias(each["AmazonMskCluster"]["MskClusterArn"])
    for side in ("Source", "Target"):
        info[f"{side}KafkaClusterAlias"] = _alias(info.pop(f"{side}KafkaClusterArn"))
    info["TopicReplication"].setdefault("StartingPosition", {"Type": "LATEST"})
    info["TopicReplication"].setdefault("TopicNameConfiguration", {"Type": "PREFIXED_WITH_SOURCE_CLUSTER_ALIAS"})
    return {"ReplicatorArn": store.add(call, "replicator", values["ReplicatorName"], values, "RUNNING").arn}


@instead("kafka", "UpdateReplicationInfo")
def update_replicator(call: Call) -> None:
    found = store.get(call, call.params["ReplicatorArn"])
    [info] = found.values["ReplicationInfoList"]
    if any(_alias(call.params[f"{s}KafkaClusterArn"]) != info[f"{s}KafkaClusterAlias"] for s in ("Source", "Target")):
        raise bad("The replicator does not copy between these clusters.")
    check_logs(call.params.get("LogDelivery", {}).get("ReplicatorLogDelivery", {}))
    found.change(call)
    for name in ("TopicReplication", "ConsumerGroupReplication"):
        info[name] |= call.params.get(name, {})
    found.values |= {name: call.params[name] for name in call.params.keys() & {"LogDelivery"}}


def _replicator(call: Call, found: store.Resource, shape: str) -> dict:
    return store.show(call, found, shape, ReplicatorArn=found.arn, ReplicatorState=found.state)


@instead("kafka", "DescribeReplicator")
def describe_replicator(call: Call) -> dict:
    return _replicator(call, store.get(call, call.params["ReplicatorArn"]), "DescribeReplicatorResponse")


@instead("kafka", "ListReplicators")
def list_replicators(call: Call) -> dict:
    return {"Replicators": [_replicator(call, each, "ReplicatorSummary") for each in store.every(call, "replicator")]}
