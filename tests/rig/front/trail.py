"""CloudTrail and EventBridge: each write becomes an event, in the form that AWS's documentation and samples show."""

import base64
import datetime
import json
import uuid
from typing import Any
from urllib.parse import quote

from botocore.model import Shape
from moto.backends import get_backend

from rig.front.auth import ACCOUNT
from rig.front.backend import ministack
from rig.front.call import Call

HIDDEN = "HIDDEN_DUE_TO_SECURITY_REASONS"
# Where CloudTrail's name for a service is not the one in its signatures.
SOURCES = {"application-autoscaling": "autoscaling", "mq": "amazonmq"}
GLOBAL = ("cloudfront", "iam", "route53")
DATED = {"cloudfront": "2020_05_31", "lambda": "20150331v2"}
# A trail leaves these out unless it is asked for them.
DATA_EVENTS = ("sqs:*Message*", "s3:*Object", "s3:*Objects", "s3:*ObjectTagging", "s3:PutObjectAcl", "dynamodb:*Item")


def _logged(shape: Shape, value: Any) -> Any:
    if shape.metadata.get("sensitive"):
        return HIDDEN
    if isinstance(value, datetime.datetime):
        return value.isoformat()
    if isinstance(value, bytes):
        return base64.b64encode(value).decode()
    if shape.type_name == "list":
        return [_logged(shape.member, item) for item in value]
    if shape.type_name == "map":
        return {key: _logged(shape.value, item) for key, item in value.items()}
    if shape.type_name == "structure" and not shape.is_document_type:
        given = {name: item for name, item in value.items() if item is not None and name in shape.members}
        return {name[0].lower() + name[1:]: _logged(shape.members[name], item) for name, item in given.items()}
    if shape.serialization.get("location") == "uri" and isinstance(value, str):
        return quote(value, safe="")
    return value if isinstance(value, str | int | float) else None


def event_of(call: Call, principal: str | None = None) -> dict:
    """The event that EventBridge has for a write that was executed."""
    model, time = call.operation, call.front.now().strftime("%Y-%m-%dT%H:%M:%SZ")
    source = SOURCES.get(model.service_model.signing_name, model.service_model.signing_name)
    region = "us-east-1" if call.service in GLOBAL else call.region
    caller = principal or f"arn:aws:iam::{call.account}:user/{'stranger' if call.own else 'trimtab'}"
    detail = {
        "eventVersion": "1.11",
        "userIdentity": {"type": "IAMUser", "arn": caller, "accountId": call.account, "accessKeyId": call.key},
        "eventTime": time,
        "eventSource": f"{source}.amazonaws.com",
        "eventName": call.action + DATED.get(call.service, ""),
        "awsRegion": region,
        "userAgent": call.request.headers.get("User-Agent", ""),
        "requestParameters": _logged(model.input_shape, call.params) if call.params else None,
        "responseElements": _logged(model.output_shape, call.result) if call.result and model.output_shape else None,
        "requestID": call.request_id,
        "eventID": str(uuid.uuid4()),
        "readOnly": False,
        "eventType": "AwsApiCall",
        "recipientAccountId": call.account,
        "eventCategory": "Management",
    }
    envelope = {"version": "0", "id": str(uuid.uuid4()), "detail-type": "AWS API Call via CloudTrail", "time": time}
    return envelope | {"source": f"aws.{source}", "account": call.account, "region": region, "detail": detail}


class Trail:
    """From now until the front's reset, every write becomes an event: the tests' own, and trimtab's.

    With a `name`, it makes a queue, whose ARN is `queue`, and sends it all events of all regions and accounts. With
    None, events go where the rules of their region's default bus say, if the queue's policy lets that rule in.
    """

    def __init__(self, aws: Any, name: str | None = "changes", region: str = "us-east-1", account: str = ACCOUNT):
        self.aws, self.queue = aws, name and f"arn:aws:sqs:{region}:{account}:{name}"
        self.principal: str | None = None
        """Who the tests' own calls are from. By default that is the user "stranger"."""
        self.logging = True
        self.events: list[dict] = []
        if name:
            self.url = aws.client("sqs", region, account=account).create_queue(QueueName=name)["QueueUrl"]
        aws.listeners.append(self._log)

    def send(self, message: dict | str) -> None:
        """Puts anything into the queue."""
        with self.aws.changed:
            self._deliver(self.queue, message)
            self.aws.changed.notify_all()

    def left(self) -> int:
        """The messages in the queue, whether they have been received or not."""
        with self.aws.changed:
            return len(self._find(self.queue)._messages)

    def _log(self, call: Call) -> None:
        if not self.logging or any(map(call.matches, DATA_EVENTS)):
            return
        self.events.append(event := event_of(call, self.principal if call.own else None))
        for queue in [self.queue] if self.queue else self._targets(call, event):
            self._deliver(queue, event)

    def _targets(self, call: Call, event: dict) -> list[str]:
        bus = ministack.module("eventbridge")
        entry = {"DetailType": event["detail-type"], "Source": event["source"], "Detail": json.dumps(event["detail"])}
        with ministack.scope(call):
            rules = {key: rule for key, rule in bus._rules.items() if rule["State"] != "DISABLED"}
            matching = [key for key, rule in rules.items() if bus._matches_pattern(rule["EventPattern"], entry)]
            pairs = [(rules[key]["Arn"], target["Arn"]) for key in matching for target in bus._targets.get(key, [])]
        return [queue for rule, queue in pairs if self._admits(queue, rule)]

    def _admits(self, queue: str, rule: str) -> bool:
        wanted = {"Effect": "Allow", "Principal": {"Service": "events.amazonaws.com"}, "Action": "sqs:SendMessage"}
        wanted |= {"Resource": queue, "Condition": {"ArnEquals": {"aws:SourceArn": rule}}}
        policy = json.loads(getattr(self._find(queue), "policy", None) or '{"Statement": []}')
        return any(statement | wanted == statement for statement in policy["Statement"])

    def _backend(self, queue: str) -> Any:
        _, _, _, region, account, _ = queue.split(":")
        return get_backend("sqs")[account][region]

    def _find(self, queue: str) -> Any:
        return self._backend(queue).queues.get(queue.rpartition(":")[2])

    def _deliver(self, queue: str, message: dict | str) -> None:
        if found := self._find(queue):
            self._backend(queue).send_message(found.name, message if isinstance(message, str) else json.dumps(message))
