import json

from e2e.kinds import Entry, Terraform
from e2e.kinds._access import grant, spaced

KIND = "Queue.sqs.aws.upbound.io"
NUMBERS = {
    "delaySeconds": "DelaySeconds",
    "maxMessageSize": "MaximumMessageSize",
    "messageRetentionSeconds": "MessageRetentionPeriod",
    "receiveWaitTimeSeconds": "ReceiveMessageWaitTimeSeconds",
    "visibilityTimeoutSeconds": "VisibilityTimeout",
    "kmsDataKeyReusePeriodSeconds": "KmsDataKeyReusePeriodSeconds",
}


def urls(sqs) -> list[str]:
    return sqs.list_queues().get("QueueUrls", [])


def attributes(sqs, url: str) -> dict[str, str]:
    return sqs.get_queue_attributes(QueueUrl=url, AttributeNames=["All"])["Attributes"]


def entry(aws):
    sqs = aws.client("sqs")
    dead = sqs.create_queue(QueueName="dead.fifo", Attributes={"FifoQueue": "true"})["QueueUrl"]
    redrive = json.dumps({"deadLetterTargetArn": attributes(sqs, dead)["QueueArn"], "maxReceiveCount": 3})

    def read(url):
        if url not in urls(sqs):
            return None
        found = attributes(sqs, url)
        texts = ("DeduplicationScope", "FifoThroughputLimit", "KmsMasterKeyId", "RedriveAllowPolicy")
        switches = ("FifoQueue", "ContentBasedDeduplication", "SqsManagedSseEnabled")
        return (
            {field: int(found.get(name, 0)) for field, name in NUMBERS.items()}
            | {name[0].lower() + name[1:]: found.get(name, "") for name in texts}
            | {name[0].lower() + name[1:]: found.get(name) == "true" for name in switches}
            | {"name": url.rpartition("/")[2], "policy": spaced(found.get("Policy", ""))}
            | {"redrivePolicy": spaced(found.get("RedrivePolicy", ""))}
            | {"tags": sqs.list_queue_tags(QueueUrl=url).get("Tags", {})}
        )

    return Entry(
        terraform=Terraform(type="aws_sqs_queue"),
        spec={"name": "orders.fifo", "fifoQueue": True, "delaySeconds": 5, "redrivePolicy": redrive},
        read=read,
        count=lambda: len(urls(sqs)),
        create="CreateQueue",
        delete="DeleteQueue",
        remove=lambda url: sqs.delete_queue(QueueUrl=url),
        changes=[
            {"delaySeconds": 0, "maxMessageSize": 2048, "messageRetentionSeconds": 600, "policy": grant("sqs:*")}
            | {"receiveWaitTimeSeconds": 10, "visibilityTimeoutSeconds": 0, "contentBasedDeduplication": True}
            | {"deduplicationScope": "messageGroup", "fifoThroughputLimit": "perMessageGroupId"}
            | {"kmsMasterKeyId": "alias/aws/sqs", "kmsDataKeyReusePeriodSeconds": 600}
            | {"redriveAllowPolicy": '{"redrivePermission": "denyAll"}'},
            {"policy": "", "redrivePolicy": "", "contentBasedDeduplication": False},
        ],
        drifts=[lambda url: sqs.set_queue_attributes(QueueUrl=url, Attributes={"DelaySeconds": "7"})],
        immutable={"name": "invoices.fifo"},
    )
