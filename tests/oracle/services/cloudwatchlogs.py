from oracle.reasons import FILLED
from oracle.terraform import Terraform

KINDS = {
    "AccountPolicy.cloudwatchlogs": Terraform(
        type="aws_cloudwatch_log_account_policy", named_by="policy_name", import_id="{id}:{policyType}"
    ),
    "Definition.cloudwatchlogs": Terraform(type="aws_cloudwatch_query_definition", import_id="{arn}"),
    "Destination.cloudwatchlogs": Terraform(type="aws_cloudwatch_log_destination", named_by="name"),
    "DestinationPolicy.cloudwatchlogs": Terraform(
        type="aws_cloudwatch_log_destination_policy", named_by="destination_name", unread=["force_update"]
    ),
    "Group.cloudwatchlogs": Terraform(type="aws_cloudwatch_log_group", named_by="name"),
    "MetricFilter.cloudwatchlogs": Terraform(
        type="aws_cloudwatch_log_metric_filter", named_by="name", import_id="{logGroupName}:{id}"
    ),
    "ResourcePolicy.cloudwatchlogs": Terraform(type="aws_cloudwatch_log_resource_policy", named_by="policy_name"),
    "Stream.cloudwatchlogs": Terraform(type="aws_cloudwatch_log_stream", import_id="{logGroupName}:{id}"),
    "SubscriptionFilter.cloudwatchlogs": Terraform(
        type="aws_cloudwatch_log_subscription_filter", import_id="{logGroupName}|{name}"
    ),
}

DEPARTURES = {
    "AccountPolicy.cloudwatchlogs": {"scope": FILLED},
}
