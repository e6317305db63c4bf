"""Delivery streams, after Firehose's API reference. Neither emulator has all of its destinations."""

import copy

from rig.front.call import AwsError, Call
from rig.front.hooks import instead

DESCRIBED = {
    "S3Configuration": "S3DestinationDescription",
    "S3Update": "S3DestinationDescription",
    "S3BackupConfiguration": "S3BackupDescription",
    "S3BackupUpdate": "S3BackupDescription",
    "VpcConfiguration": "VpcConfigurationDescription",
}
HIDDEN = ("Password", "AccessKey", "PrivateKey", "KeyPassphrase")
SOURCES = {"KinesisStreamAsSource": "KinesisStreamSource", "MSKAsSource": "MSKSource"}
BUCKET = {
    "BufferingHints": {"SizeInMBs": 5, "IntervalInSeconds": 300},
    "CompressionFormat": "UNCOMPRESSED",
    "EncryptionConfiguration": {"NoEncryptionConfig": "NoEncryption"},
    "CloudWatchLoggingOptions": {"Enabled": False},
}


def streams(call: Call) -> dict:
    return call.front.memory["firehose"].setdefault((call.account, call.region), {})


def stream(call: Call) -> dict:
    name = call.params["DeliveryStreamName"]
    if name not in streams(call):
        raise AwsError("ResourceNotFoundException", f"Firehose {name} under account {call.account} not found.")
    return streams(call)[name]


def active(call: Call) -> dict:
    if stream(call)["DeliveryStreamStatus"] == "CREATING":
        raise AwsError("ResourceInUseException", "The stream is not in the state ACTIVE.")
    return stream(call)


def described(tree: dict) -> dict:
    if len(tree.get("BufferingHints", "ab")) != 2:
        raise AwsError("InvalidArgumentException", "Both SizeInMBs and IntervalInSeconds are required.")
    for processor in tree.get("ProcessingConfiguration", {}).get("Processors", []):
        names = {each["ParameterName"] for each in processor.get("Parameters", [])}
        if len(names & {"BufferSizeInMBs", "BufferIntervalInSeconds"}) == 1:
            raise AwsError("InvalidArgumentException", "Both BufferSizeInMBs and BufferIntervalInSeconds are required.")
    inner = {
        DESCRIBED.get(k, k): described(v) if k in (*DESCRIBED, "EndpointConfiguration") else v for k, v in tree.items()
    }
    return (BUCKET if "BucketARN" in tree else {}) | {k: v for k, v in inner.items() if k not in HIDDEN}


def fill_processors(destination: dict) -> None:
    usual = {"NumberOfRetries": "3", "BufferSizeInMBs": "1", "BufferIntervalInSeconds": "60"}
    usual["RoleArn"] = destination.get("RoleARN") or destination["S3DestinationDescription"]["RoleARN"]
    for processor in destination.get("ProcessingConfiguration", {}).get("Processors", []):
        if processor["Type"] == "Lambda":
            given = {each["ParameterName"]: each["ParameterValue"] for each in processor["Parameters"]}
            processor["Parameters"] = [{"ParameterName": k, "ParameterValue": v} for k, v in (usual | given).items()]


def destination_in(call: Call, ending: str) -> tuple[str, dict]:
    names = [name for name in call.params if name.endswith(f"Destination{ending}")]
    if len(names) != 1:
        raise AwsError("InvalidArgumentException", "Exactly one destination configuration is supported.")
    return names[0].removesuffix(ending) + "Description", copy.deepcopy(described(call.params[names[0]]))


@instead("firehose", "CreateDeliveryStream")
def create(call: Call) -> dict:
    name, type = call.params["DeliveryStreamName"], call.params.get("DeliveryStreamType", "DirectPut")
    if name in streams(call):
        raise AwsError("ResourceInUseException", f"Firehose {name} under accountId {call.account} already exists")
    if any((f"{source}Configuration" in call.params) != (type == word) for word, source in SOURCES.items()):
        raise AwsError("InvalidArgumentException", f"The source does not suit the type {type}.")
    member, destination = destination_in(call, "Configuration")
    fill_processors(destination)
    destination.get("VpcConfigurationDescription", {})["VpcId"] = "vpc-0123abcd"
    source = SOURCES.get(type)
    streams(call)[name] = {
        "DeliveryStreamName": name,
        "DeliveryStreamARN": f"arn:aws:firehose:{call.region}:{call.account}:deliverystream/{name}",
        "DeliveryStreamStatus": "CREATING",
        "DeliveryStreamType": type,
        "DeliveryStreamEncryptionConfiguration": {"Status": "DISABLED"},
        "VersionId": "1",
        "CreateTimestamp": call.front.now(),
        "Source": {f"{source}Description": call.params[f"{source}Configuration"]} if source else None,
        "Destinations": [{"DestinationId": "destinationId-000000000001", member: destination}],
        "HasMoreDestinations": False,
        "Tags": {tag["Key"]: tag.get("Value", "") for tag in call.params.get("Tags", [])},
    }
    if "DeliveryStreamEncryptionConfigurationInput" in call.params:
        encrypt(call)
    return {"DeliveryStreamARN": stream(call)["DeliveryStreamARN"]}


@instead("firehose", "DescribeDeliveryStream")
def describe(call: Call) -> dict:
    """A state that passes is seen once."""
    found = stream(call)
    shown = copy.deepcopy({name: value for name, value in found.items() if name != "Tags"})
    encryption = found["DeliveryStreamEncryptionConfiguration"]
    encryption["Status"] = {"ENABLING": "ENABLED", "DISABLING": "DISABLED"}.get(
        encryption["Status"], encryption["Status"]
    )
    if found["DeliveryStreamStatus"] == "CREATING":
        found["DeliveryStreamStatus"] = "ACTIVE"
    return {"DeliveryStreamDescription": shown}


@instead("firehose", "UpdateDestination")
def update(call: Call) -> dict:
    found = active(call)
    if call.params["CurrentDeliveryStreamVersionId"] != found["VersionId"]:
        raise AwsError("ConcurrentModificationException", "The version ids do not match.")
    member, change = destination_in(call, "Update")
    [destination] = found["Destinations"]
    if member not in destination or call.params["DestinationId"] != destination["DestinationId"]:
        raise AwsError("InvalidArgumentException", "The stream has no such destination.")
    destination[member] |= change
    fill_processors(destination[member])
    found["VersionId"] = str(int(found["VersionId"]) + 1)
    return {}


def encrypt(call: Call) -> None:
    key = call.params["DeliveryStreamEncryptionConfigurationInput"]
    if stream(call)["Source"] or ("KeyARN" in key) != (key["KeyType"] == "CUSTOMER_MANAGED_CMK"):
        raise AwsError("InvalidArgumentException", "The stream cannot be encrypted with that.")
    stream(call)["DeliveryStreamEncryptionConfiguration"] = key | {"Status": "ENABLING"}


@instead("firehose", "StartDeliveryStreamEncryption")
def start_encryption(call: Call) -> dict:
    active(call)
    encrypt(call)
    return {}


@instead("firehose", "StopDeliveryStreamEncryption")
def stop_encryption(call: Call) -> dict:
    active(call)["DeliveryStreamEncryptionConfiguration"] = {"Status": "DISABLING"}
    return {}


@instead("firehose", "DeleteDeliveryStream")
def delete(call: Call) -> dict:
    del streams(call)[active(call)["DeliveryStreamName"]]
    return {}


@instead("firehose", "ListDeliveryStreams")
def list_streams(call: Call) -> dict:
    names = [name for name in sorted(streams(call)) if name > call.params.get("ExclusiveStartDeliveryStreamName", "")]
    limit = min(call.params.get("Limit", 10), call.front.page_size or len(names))
    return {"DeliveryStreamNames": names[:limit], "HasMoreDeliveryStreams": len(names) > limit}


@instead("firehose", "ListTagsForDeliveryStream", "TagDeliveryStream", "UntagDeliveryStream")
def tag(call: Call) -> dict:
    tags = stream(call)["Tags"]
    tags.update({tag["Key"]: tag.get("Value", "") for tag in call.params.get("Tags", [])})
    for key in call.params.get("TagKeys", []):
        tags.pop(key, None)
    return {} if call.write else {"Tags": [{"Key": k, "Value": v} for k, v in tags.items()], "HasMoreTags": False}
