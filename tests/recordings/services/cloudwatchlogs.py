from recordings.sources import Source, parents


def _log_filter(kind: str, member: str) -> Source:
    listings = {"DescribeLogGroups": parents("logGroups", "logGroupName", lambda name: {"logGroupName": name})}
    names = "[filterName, logGroupName]"
    return Source(f"{kind}.cloudwatchlogs", "logs", f"Describe{kind}s", f"{member}[]", names, listings, "!logGroupName")


SOURCES = [
    Source("Group.cloudwatchlogs", "logs", "DescribeLogGroups", "logGroups[]", "[logGroupName, arn]"),
    Source(
        "Destination.cloudwatchlogs DestinationPolicy.cloudwatchlogs",
        "logs",
        "DescribeDestinations",
        "destinations[]",
        "[destinationName, arn]",
    ),
    Source("ResourcePolicy.cloudwatchlogs", "logs", "DescribeResourcePolicies", "resourcePolicies[]", "[policyName]"),
    _log_filter("MetricFilter", "metricFilters"),
    _log_filter("SubscriptionFilter", "subscriptionFilters"),
]
