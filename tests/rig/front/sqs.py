"""SQS's queues."""

import json
import time
from urllib.parse import urlsplit

from rig.front import backend, lag
from rig.front.call import AwsError, Call
from rig.front.hooks import after, before

FIFO_ONLY = {"FifoQueue", "ContentBasedDeduplication", "DeduplicationScope", "FifoThroughputLimit"}

lag.creates("sqs", "CreateQueue", "[result.QueueUrl, params.QueueName]", "QueueDoesNotExist")


def name_of(call: Call) -> str:
    return call.params.get("QueueName") or call.params["QueueUrl"].rpartition("/")[2]


@before("sqs", "GetQueue*", "SetQueueAttributes", "DeleteQueue", "*agQueue", "ListQueueTags", "*Message*")
def find_queue(call: Call):
    if queue := backend.state(call).queues.get(name_of(call)):
        return queue
    raise AwsError("QueueDoesNotExist", "The specified queue does not exist.")


def await_messages(call: Call) -> bool:
    """A long poll's wait, during which the front's lock is let go. False if nobody is left to answer."""
    deadline, memory = time.monotonic() + call.params.get("WaitTimeSeconds", 0), call.front.memory
    while call.front.memory is memory and not call.request.abandoned():
        if time.monotonic() >= deadline or find_queue(call).messages:
            return True
        call.front.changed.wait(0.2)
    return False


@before("sqs", "ReceiveMessage")
def wait_no_more(call: Call) -> None:
    """moto would wait with the lock held."""
    if not 0 <= call.params.get("WaitTimeSeconds", 0) <= 20:
        raise AwsError("InvalidParameterValue", "WaitTimeSeconds must be >= 0 and <= 20.")
    call.params["WaitTimeSeconds"] = 0


@before("sqs", "CreateQueue", "SetQueueAttributes")
def check_attributes(call: Call) -> None:
    """moto keeps one sort of encryption beside the other, and drops the policy at each change of another attribute."""
    given, queue = call.params.setdefault("Attributes", {}), backend.state(call).queues.get(name_of(call))
    if not name_of(call).endswith(".fifo") and (unknown := FIFO_ONLY & given.keys()):
        raise AwsError("InvalidAttributeName", f"Unknown Attribute {min(unknown)}.")
    if given.get("SqsManagedSseEnabled") == "true" and given.get("KmsMasterKeyId", queue and queue.kms_master_key_id):
        raise AwsError("InvalidAttributeName", "You can use one type of server-side encryption (SSE) at one time.")
    if given.get("KmsMasterKeyId"):
        given["SqsManagedSseEnabled"] = "false"
    if queue and call.action == "CreateQueue":
        call.params.pop("tags", None)
    elif queue and queue.policy:
        given.setdefault("Policy", queue.policy)


@after("sqs", "CreateQueue", "GetQueueUrl", "ListQueues")
def name_the_real_host(call: Call, result: dict) -> None:
    def url(motos: str) -> str:
        return f"https://sqs.{call.region}.amazonaws.com{urlsplit(motos).path}"

    if "QueueUrl" in result:
        result["QueueUrl"] = url(result["QueueUrl"])
    if "QueueUrls" in result:
        result["QueueUrls"] = list(map(url, result["QueueUrls"]))


@before("sqs", "GetQueueAttributes")
def know_redrive_allow_policy(call: Call) -> None:
    """moto refuses that name."""
    if "RedriveAllowPolicy" in call.params.get("AttributeNames", []):
        call.params["AttributeNames"] = ["All"]


@after("sqs", "GetQueueAttributes")
def show_redrive_allow_policy(call: Call, result: dict) -> None:
    if policy := getattr(find_queue(call), "redrive_allow_policy", None):
        result["Attributes"]["RedriveAllowPolicy"] = policy


@after("sqs", "GetQueueAttributes")
def compact_redrive_policy(_call: Call, result: dict) -> None:
    """SQS keeps the two values and not the text, and writes them without spaces."""
    if policy := result["Attributes"].get("RedrivePolicy"):
        result["Attributes"]["RedrivePolicy"] = json.dumps(json.loads(policy), separators=(",", ":"))
