"""Cuts the lists of any service into pages of one item, by botocore's paginators, for a test that asks for it."""

import functools
from collections.abc import Callable

from botocore.loaders import Loader

from rig.front.call import Call
from rig.front.hooks import around

SERVICES = ("apigateway", "cognito-idp", "dynamodb", "ecs", "eks", "iam", "rds", "route53", "s3", "sqs")


def small_pages(front) -> None:
    """Until the next reset. Services whose own hooks page follow `page_size`."""
    front.page_size = 1
    front.memory["small pages"]["on"] = True


@functools.cache
def paginators(service: str) -> dict:
    return Loader().load_service_model(service, "paginators-1")["pagination"]


def page(call: Call, proceed: Callable[[], dict]) -> dict:
    paginator = None if call.own or not call.front.memory["small pages"] else paginators(call.service).get(call.action)
    if not paginator:
        return proceed()
    if isinstance(paginator["input_token"], list):  # such a token names the next item, which only the back end can
        call.params[paginator["limit_key"]] = "1"
        return proceed()
    place = int(call.params.pop(paginator["input_token"], "page0").removeprefix("page"))
    result, member = proceed(), paginator["result_key"]
    items = result.get(member, [])
    more = {paginator["output_token"]: f"page{place + 1}"} if place + 1 < len(items) else {}
    if "more_results" in paginator:
        more[paginator["more_results"]] = bool(more)
    return result | {member: items[place : place + 1]} | more


for name in SERVICES:
    around(name, "Describe*", "Get*", "List*")(page)


@around("ec2", "GetSubnetCidrReservations")
def page_reservations(call: Call, proceed: Callable[[], dict]) -> dict:
    """This has two lists, and no paginator."""
    if not call.front.memory["small pages"]:
        return proceed()
    place = int(call.params.pop("NextToken", "0"))
    lists = {name: items for name, items in proceed().items() if isinstance(items, list)}
    more = {"NextToken": str(place + 1)} if any(place + 1 < len(items) for items in lists.values()) else {}
    return {name: items[place : place + 1] for name, items in lists.items()} | more
