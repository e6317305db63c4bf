"""Streams and their consumers, after Kinesis's API reference."""

import itertools
import time

from rig.front import backend
from rig.front.call import AwsError, Call
from rig.front.hooks import after, around, before, instead

METRICS = (
    *("IncomingBytes", "IncomingRecords", "OutgoingBytes", "OutgoingRecords", "IteratorAgeMilliseconds"),
    *("ReadProvisionedThroughputExceeded", "WriteProvisionedThroughputExceeded"),
)
_seconds = itertools.count(int(time.time()))


def stream_of(call: Call):
    name = call.params.get("StreamName") or call.params["StreamARN"].partition("/")[2]
    if name not in backend.state(call).streams:
        raise AwsError("ResourceNotFoundException", f"Stream {name} under account {call.account} not found.")
    return backend.state(call).streams[name]


def settings(call: Call) -> dict:
    return backend.extras(stream_of(call))


def consumers(call: Call) -> dict:
    return call.front.memory["kinesis"].setdefault((call.account, call.region), {})


def consumers_of(call: Call) -> list[dict]:
    return [each for each in consumers(call).values() if each["StreamARN"] == stream_of(call).arn]


def consumer(call: Call) -> dict:
    arn = call.params.get("ConsumerARN") or call.params["ResourceARN"]
    if arn not in consumers(call):
        raise AwsError("ResourceNotFoundException", f"Consumer {arn} not found.")
    return consumers(call)[arn]


def is_on_demand(call: Call) -> bool:
    return stream_of(call).stream_mode["StreamMode"] == "ON_DEMAND"


@before("kinesis", "CreateStream")
def check_shards(call: Call) -> None:
    if (call.params.get("StreamModeDetails", {}).get("StreamMode") == "ON_DEMAND") == ("ShardCount" in call.params):
        raise AwsError("InvalidArgumentException", "ShardCount is for a provisioned stream, which needs it.")


@after("kinesis", "CreateStream")
def keep_what_moto_drops(call: Call, _: dict) -> None:
    stream_of(call).tags.update(call.params.get("Tags", {}))
    settings(call)["MaxRecordSizeInKiB"] = call.params.get("MaxRecordSizeInKiB", 1024)
    settings(call)["StreamCreationTimestamp"] = call.front.now()
    if "WarmThroughputMiBps" in call.params:
        keep_warm(call)


@instead("kinesis", "UpdateMaxRecordSize")
def keep_record_size(call: Call) -> dict:
    settings(call)["MaxRecordSizeInKiB"] = call.params["MaxRecordSizeInKiB"]
    return {}


@instead("kinesis", "UpdateStreamWarmThroughput")
def keep_warm(call: Call) -> dict:
    if not is_on_demand(call):
        raise AwsError("ValidationException", "Warm throughput is only for an on-demand stream.")
    settings(call)["WarmThroughput"] = dict.fromkeys(
        ("TargetMiBps", "CurrentMiBps"), call.params["WarmThroughputMiBps"]
    )
    return {}


@before("kinesis", "EnableEnhancedMonitoring")
def expand_metrics(call: Call) -> None:
    if "ALL" in call.params["ShardLevelMetrics"]:
        call.params["ShardLevelMetrics"] = list(METRICS)


@after("kinesis", "DescribeStreamSummary")
def show_settings(call: Call, result: dict) -> None:
    summary = result["StreamDescriptionSummary"]
    summary |= settings(call) | {"OpenShardCount": sum(shard.is_open for shard in stream_of(call).shards.values())}
    if summary.get("EncryptionType") != "KMS":
        summary |= {"EncryptionType": "NONE", "KeyId": None}


@around("kinesis", "DeleteStream")
def delete_with_consumers(call: Call, proceed) -> dict:
    registered = consumers_of(call)
    if registered and not call.params.get("EnforceConsumerDeletion"):
        raise AwsError("ResourceInUseException", "The stream has registered consumers.")
    for each in registered:
        del consumers(call)[each["ConsumerARN"]]
    return proceed()


@instead("kinesis", "RegisterStreamConsumer")
def register(call: Call) -> dict:
    name, now = call.params["ConsumerName"], next(_seconds)
    if any(each["ConsumerName"] == name for each in consumers_of(call)):
        raise AwsError("ResourceInUseException", f"Consumer {name} already exists.")
    arn = f"{stream_of(call).arn}/consumer/{name}:{now}"
    shown = {
        "ConsumerName": name,
        "ConsumerARN": arn,
        "ConsumerStatus": "CREATING",
        "ConsumerCreationTimestamp": call.front.now(),
    }
    consumers(call)[arn] = shown | {"StreamARN": stream_of(call).arn, "Tags": dict(call.params.get("Tags", {}))}
    return {"Consumer": shown}


@instead("kinesis", "DescribeStreamConsumer")
def describe_consumer(call: Call) -> dict:
    shown = {name: value for name, value in consumer(call).items() if name != "Tags"}
    consumer(call)["ConsumerStatus"] = "ACTIVE"
    return {"ConsumerDescription": shown}


@instead("kinesis", "ListStreamConsumers")
def list_consumers(call: Call) -> dict:
    return {"Consumers": [{k: v for k, v in each.items() if k.startswith("Consumer")} for each in consumers_of(call)]}


@instead("kinesis", "DeregisterStreamConsumer")
def deregister(call: Call) -> dict:
    del consumers(call)[consumer(call)["ConsumerARN"]]
    return {}


@instead("kinesis", "ListTagsForResource", "TagResource", "UntagResource")
def tag(call: Call) -> dict:
    arn = call.params["ResourceARN"]
    tags = consumer(call)["Tags"] if "/consumer/" in arn else backend.state(call).streams[arn.partition("/")[2]].tags
    tags.update(call.params.get("Tags", {}))
    for key in call.params.get("TagKeys", []):
        tags.pop(key, None)
    return {} if call.write else {"Tags": [{"Key": key, "Value": value} for key, value in tags.items()]}
