from recordings.sources import Source, queue_url


def _queues(items: list[dict], _: dict) -> dict:
    return {"QueueUrls": [queue_url(item["QueueArn"]) for item in items]}


def _queue(_: list[dict], params: dict) -> dict:
    return {"QueueUrl": queue_url(params["QueueName"])}


SOURCES = [
    Source(
        "Queue.sqs QueuePolicy.sqs QueueRedrivePolicy.sqs QueueRedriveAllowPolicy.sqs",
        "sqs",
        "GetQueueAttributes",
        "Attributes",
        "[QueueArn]",
        {"ListQueues": _queues, "GetQueueUrl": _queue},
        "!VisibilityTimeout",  # the reply to a request for some attributes only
    ),
]
