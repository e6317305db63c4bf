from oracle.reasons import FILLED
from oracle.terraform import Terraform

KINDS = {
    "APIDestination.cloudwatchevents": Terraform(type="aws_cloudwatch_event_api_destination", named_by="name"),
    "Archive.cloudwatchevents": Terraform(type="aws_cloudwatch_event_archive", named_by="name"),
    "Bus.cloudwatchevents": Terraform(type="aws_cloudwatch_event_bus", named_by="name"),
    "BusPolicy.cloudwatchevents": Terraform(type="aws_cloudwatch_event_bus_policy"),
    "Connection.cloudwatchevents": Terraform(
        type="aws_cloudwatch_event_connection", named_by="name", unread=["auth_parameters"]
    ),
    "Permission.cloudwatchevents": Terraform(type="aws_cloudwatch_event_permission"),
    "Rule.cloudwatchevents": Terraform(type="aws_cloudwatch_event_rule", named_by="name"),
    "Target.cloudwatchevents": Terraform(
        type="aws_cloudwatch_event_target", import_id="{eventBusName}/{rule}/{targetId}"
    ),
}

DEPARTURES = {
    "Rule.cloudwatchevents": {"state isEnabled": FILLED},
}
