"""Multi-Region Access Points, which are made and deleted by operations. None of this reaches moto.

An operation ends as the next call arrives, unless the test has taken charge: see `operations`.
"""

import secrets
from dataclasses import dataclass, field
from typing import Any

from rig.front import s3
from rig.front.call import AwsError, Call
from rig.front.hooks import before, instead
from rig.waiting import wait_for

HOME = "us-west-2"
BLOCKS = ("BlockPublicAcls", "IgnorePublicAcls", "BlockPublicPolicy", "RestrictPublicBuckets")


@dataclass
class Operation:
    action: str
    key: tuple[str, str]  # account and name
    status: str = "INPROGRESS"
    reason: str | None = None


@dataclass
class Operations:
    slow: bool = False  # operations run until finish()
    points: dict[tuple[str, str], dict] = field(default_factory=dict)
    policies: dict[tuple[str, str], dict] = field(default_factory=dict)
    by_arn: dict[str, Operation] = field(default_factory=dict)

    def running(self) -> list[Operation]:
        return [operation for operation in list(self.by_arn.values()) if operation.status == "INPROGRESS"]

    def finish(self, failure: str | None = None, leaving: str | None = None) -> None:
        """Waits for an operation and ends it. One that fails is undone, or else leaves the status `leaving`."""
        self.end(wait_for(self.running, what="an operation to start")[0], failure, leaving)

    def end(self, operation: Operation, failure: str | None = None, leaving: str | None = None) -> None:
        if operation.action.endswith("Policy"):
            policy = self.policies[operation.key]
            policy |= {} if failure else {"Established": policy["Proposed"]}
        elif leaving or operation.action.startswith("Create") != bool(failure):
            self.points[operation.key]["Status"] = leaving or "READY"
        else:
            self.points.pop(operation.key, None)
            self.policies.pop(operation.key, None)
        operation.reason, operation.status = failure, "FAILED" if failure else "SUCCEEDED"


def operations(front: Any) -> Operations:
    return front.memory["s3control"].setdefault("operations", Operations())


@before("s3control", "*MultiRegionAccessPoint*")
def admit(call: Call) -> None:
    if call.region != HOME:
        raise AwsError("PermanentRedirect", f"This API is only available in {HOME}.", 301)
    if call.params["AccountId"] != call.account:
        raise AwsError("AccessDenied", "Access Denied", 403)
    if call.write:
        s3.demand_checksum(call)
    state = operations(call.front)
    for operation in [] if state.slow else state.running():
        state.end(operation)


@instead("s3control", "CreateMultiRegionAccessPoint")
def create(call: Call) -> dict:
    details, points = call.params["Details"], operations(call.front).points
    if (call.account, details["Name"]) in points:
        raise AwsError("InvalidRequest", f"The Multi-Region Access Point {details['Name']} already exists.")
    regions = [_region(call, entry["Bucket"]) for entry in details["Regions"]]
    if len({entry["Region"] for entry in regions}) < len(regions):
        raise AwsError("InvalidRequest", "A region can hold only one of the buckets.")
    blocks = details.get("PublicAccessBlock", dict.fromkeys(BLOCKS, True))
    points[call.account, details["Name"]] = {
        "Name": details["Name"],
        "Alias": f"m{secrets.token_hex(6)}.mrap",
        "CreatedAt": call.front.now(),
        "PublicAccessBlock": dict.fromkeys(BLOCKS, False) | blocks,
        "Status": "CREATING",
        "Regions": sorted(regions, key=lambda entry: entry["Region"]),
    }
    return start(call, "create")


@instead("s3control", "DeleteMultiRegionAccessPoint")
def delete(call: Call) -> dict:
    point = find_point(call, call.params["Details"]["Name"])
    if point["Status"] in ("CREATING", "DELETING"):
        raise AwsError("InvalidRequest", "Another operation is in progress.")
    point["Status"] = "DELETING"
    return start(call, "delete")


@instead("s3control", "GetMultiRegionAccessPoint")
def get(call: Call) -> dict:
    return {"AccessPoint": dict(find_point(call, call.params["Name"]))}


@instead("s3control", "ListMultiRegionAccessPoints")
def list_points(call: Call) -> dict:
    points = list(operations(call.front).points.items())
    return {"AccessPoints": [point for (account, _), point in points if account == call.account]}


@instead("s3control", "DescribeMultiRegionAccessPointOperation")
def describe(call: Call) -> dict:
    arn = call.params["RequestTokenARN"]
    if "%2F" in call.request.path or not (operation := operations(call.front).by_arn.get(arn)):
        raise AwsError("NoSuchAsyncRequest", "The specified request does not exist.", 404)
    report: dict = {"Operation": operation.action, "RequestTokenARN": arn, "RequestStatus": operation.status}
    if operation.reason:
        report["ResponseDetails"] = {"ErrorDetails": {"Code": "InvalidRequest", "Message": operation.reason}}
    return {"AsyncOperation": report}


def _region(call: Call, name: str) -> dict:
    if not (bucket := s3.find_bucket(call, name)):
        raise AwsError("InvalidRequest", f"The bucket {name} does not exist.")
    return {"Bucket": name, "Region": bucket.region_name, "BucketAccountId": bucket.account_id}


def find_point(call: Call, name: str) -> dict:
    if not (point := operations(call.front).points.get((call.account, name))):
        raise AwsError("NoSuchMultiRegionAccessPoint", "The specified Multi-Region Access Point does not exist.", 404)
    return point


def start(call: Call, verb: str) -> dict:
    arn = f"arn:aws:s3:{HOME}:{call.account}:async-request/mrap/{verb}/{secrets.token_hex(16)}"
    operations(call.front).by_arn[arn] = Operation(call.action, (call.account, call.params["Details"]["Name"]))
    return {"RequestTokenARN": arn}
