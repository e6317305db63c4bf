from e2e.kinds import Entry, Terraform
from e2e.kinds._access import grant, spaced
from e2e.kinds.sqs_queue import attributes

KIND = "QueuePolicy.sqs.aws.upbound.io"
TESTED_BY = "test_sqs"  # one action makes, changes and deletes it


def entry(aws):
    sqs = aws.client("sqs")
    url = sqs.create_queue(QueueName="orders")["QueueUrl"]

    def read(url):
        policy = attributes(sqs, url).get("Policy")
        return {"queueUrl": url, "policy": spaced(policy)} if policy else None

    return Entry(
        terraform=Terraform(type="aws_sqs_queue_policy"),
        spec={"queueUrl": url, "policy": grant("sqs:SendMessage", "sqs:GetQueueUrl")},
        read=read,
        count=lambda: int(bool(read(url))),
        create="SetQueueAttributes",
        delete="SetQueueAttributes",
        remove=lambda url: sqs.set_queue_attributes(QueueUrl=url, Attributes={"Policy": ""}),
    )
