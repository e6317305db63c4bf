"""Event subscriptions. Any source is taken to exist, and to be of the type that it was added under."""

from rig.front.call import AwsError, Call
from rig.front.hooks import instead
from rig.front.named import Resource, Table
from rig.front.rds import store

SUBSCRIPTIONS = Table(
    "rds", "es", "EventSubscription", "SubscriptionName", "SubscriptionNotFound", "SubscriptionAlreadyExist",
    "InvalidEventSubscriptionState", ready="active", arn="EventSubscriptionArn",
)  # fmt: skip


def _check(values: dict) -> dict:
    if values["SourceIds"] and not values.get("SourceType"):
        raise store.combination("Source identifiers need a source type.")
    return values


@instead("rds", "CreateEventSubscription")
def create(call: Call) -> dict:
    made = SUBSCRIPTIONS.add(call, _check({"Enabled": False, "SourceIds": []} | call.params))
    return SUBSCRIPTIONS.reply(call, made, _own(call, made))


@instead("rds", "ModifyEventSubscription")
def modify(call: Call) -> None:
    values = SUBSCRIPTIONS.get(call).values
    if values["SourceIds"] and call.params.get("SourceType", values["SourceType"]) != values["SourceType"]:
        raise AwsError("SourceNotFound", "The subscription's sources are not of that type.", 404)
    SUBSCRIPTIONS.change(call, call.params)


@instead("rds", "AddSourceIdentifierToSubscription", "RemoveSourceIdentifierFromSubscription")
def change_sources(call: Call) -> None:
    found, source = SUBSCRIPTIONS.get(call), call.params["SourceIdentifier"]
    others = [each for each in found.values["SourceIds"] if each != source]
    found.values = _check(found.values | {"SourceIds": [*others, source] if call.action[0] == "A" else others})


instead("rds", "DeleteEventSubscription")(SUBSCRIPTIONS.delete)


def _own(call: Call, found: Resource) -> dict:
    return {
        "CustomerAwsId": call.account,
        "CustSubscriptionId": found.values["SubscriptionName"],
        "SourceIdsList": found.values["SourceIds"],
        "EventCategoriesList": found.values.get("EventCategories"),
    }


@instead("rds", "DescribeEventSubscriptions")
def describe(call: Call) -> dict:
    return {"EventSubscriptionsList": SUBSCRIPTIONS.describe(call, _own)}
