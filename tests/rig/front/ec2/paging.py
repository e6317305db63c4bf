"""What all of EC2's list calls share: pages, and the limits on filters."""

import base64
import functools
import re
import secrets
from collections.abc import Callable

from botocore.model import OperationModel

from rig.front.call import AwsError, Call
from rig.front.hooks import around, before

MAX_FILTER_VALUES = 200
KEPT_TOKENS = 2000

# Spellings that EC2 still takes, and Terraform sends.
OLDER_FILTERS = {"isDefault": "is-default", "defaultForAz": "default-for-az", "availabilityZone": "availability-zone"}


@functools.cache
def documented_filters(operation: OperationModel) -> set[str]:
    documentation = operation.input_shape.members["Filters"].documentation
    return set(re.findall(r"<li>\s*<p>\s*<code>([\w.-]+)", documentation))


@before("ec2", "Describe*", "Get*", "Search*")
def check_filters(call: Call) -> None:
    filters = call.params.get("Filters", [])
    for entry in filters:
        if entry.get("Name") in OLDER_FILTERS:
            entry["Name"] = OLDER_FILTERS[entry["Name"]]
        name, known = entry.get("Name", "null"), documented_filters(call.operation)
        if name == "tag" or (known and ("tag" if name.startswith("tag:") else name) not in known):
            raise AwsError("InvalidParameterValue", f"The filter '{name}' is invalid")
        if not entry.get("Values"):
            raise AwsError("InvalidParameterValue", f"The filter '{name}' has no values")
    if sum(len(entry["Values"]) for entry in filters) > MAX_FILTER_VALUES:
        raise AwsError("FilterLimitExceeded", f"A call may have at most {MAX_FILTER_VALUES} filter values")


@around("ec2", "Describe*", "GetManagedPrefixListEntries", "GetTransitGateway*", "Search*")
def page(call: Call, proceed: Callable[[], dict]) -> dict:
    """Later pages come from the list as it was at the first, so they can be stale, as they can on AWS."""
    if not call.operation.input_shape or "NextToken" not in call.operation.input_shape.members:
        return proceed()
    token, size = call.params.pop("NextToken", None), _page_size(call)
    member = next(name for name, shape in call.operation.output_shape.members.items() if shape.type_name == "list")
    question = (call.account, call.region, call.action, call.params.copy())
    pending = call.front.memory["pages"]

    if token is None:
        result = proceed()
        items, was_empty = result.get(member, []), False
    elif token in pending and pending[token][0] == question:
        _, result, items, was_empty = pending[token]
    else:
        raise AwsError("InvalidPaginationToken", f"The token '{token}' does not belong to this request.")

    empty = call.front.empty_pages and not call.own and not was_empty and not _id_lists(call)
    size = 0 if empty else size or len(items)
    if not empty and len(items) <= size:
        return result if token is None else result | {member: items}
    token = "+/" + base64.b64encode(secrets.token_bytes(19)).decode()  # it needs escaping in a form
    pending[token] = (question, result, items[size:], empty)
    if len(pending) > KEPT_TOKENS:
        del pending[next(iter(pending))]
    return result | {member: items[:size], "NextToken": token}


def _id_lists(call: Call) -> list[str]:
    return [name for name in call.params if name.endswith("Ids") and name != "OwnerIds"]


def _page_size(call: Call) -> int | None:
    """Takes MaxResults out of the call, and returns the smaller of it and the size that the test has set."""
    asked, ids = call.params.pop("MaxResults", None), _id_lists(call)
    if asked is not None:
        limits = call.operation.input_shape.members["MaxResults"].metadata
        low, high = limits.get("min", 5), limits.get("max", 1000)
        if not low <= asked <= high:
            raise AwsError("InvalidParameterValue", f"MaxResults must be from {low} to {high}, not {asked}.")
        if ids:
            raise AwsError("InvalidParameterCombination", f"The parameter {ids[0]} cannot be used with MaxResults")
    forced = None if call.own or ids else call.front.page_size
    return min(filter(None, (asked, forced)), default=None)
