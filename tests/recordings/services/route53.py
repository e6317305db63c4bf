from recordings.sources import Source


def _zone(items: list[dict], params: dict) -> dict:
    return {"HostedZone": next(item for item in items if item["Id"].endswith(params["Id"]))}


SOURCES = [
    Source(
        "Zone.route53", "route53", "ListHostedZones", "HostedZones[]", "[Id]", {"GetHostedZone": _zone}, "LinkedService"
    ),
    Source("HealthCheck.route53", "route53", "ListHealthChecks", "HealthChecks[]", "[Id]", ignored="LinkedService"),
    Source("QueryLog.route53", "route53", "ListQueryLoggingConfigs", "QueryLoggingConfigs[]", "[Id]"),
]
