from oracle.reasons import FILLED
from oracle.terraform import Terraform


def _give_key(arguments: dict) -> None:
    [key] = arguments["auth_parameters"][0]["api_key"]
    del key["value_secret_ref"]
    key["value"] = "an-api-key-for-billing"


def _plain_pattern(spec: dict) -> None:
    """The oracle sorts lists, which it cannot do to one of text and numbers."""
    spec["eventPattern"] = '{"source": ["shop", "till"]}'


KINDS = {
    "APIDestination.cloudwatchevents": Terraform(type="aws_cloudwatch_event_api_destination", named_by="name"),
    "Archive.cloudwatchevents": Terraform(type="aws_cloudwatch_event_archive", named_by="name"),
    "Bus.cloudwatchevents": Terraform(type="aws_cloudwatch_event_bus", named_by="name"),
    "BusPolicy.cloudwatchevents": Terraform(type="aws_cloudwatch_event_bus_policy"),
    "Connection.cloudwatchevents": Terraform(
        type="aws_cloudwatch_event_connection", named_by="name", unread=["auth_parameters"], adjust=_give_key
    ),
    "Permission.cloudwatchevents": Terraform(type="aws_cloudwatch_event_permission"),
    "Rule.cloudwatchevents": Terraform(type="aws_cloudwatch_event_rule", named_by="name", adjust_spec=_plain_pattern),
    "Target.cloudwatchevents": Terraform(
        type="aws_cloudwatch_event_target", import_id="{eventBusName}/{rule}/{targetId}"
    ),
}

DEPARTURES = {
    "Rule.cloudwatchevents": {"state isEnabled": FILLED},
}
