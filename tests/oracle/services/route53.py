from oracle.reasons import FILLED, NONE
from oracle.terraform import Terraform, ignoring

KINDS = {
    "DelegationSet.route53": Terraform(unread=["reference_name"]),
    # AWS fills in the last two, which Terraform does not expect even of its own checks.
    "HealthCheck.route53": Terraform(
        unread=["reference_name"], adjust_import=ignoring("reference_name", "port", "request_interval")
    ),
    "TrafficPolicy.route53": Terraform(import_id="{id}/{version}"),
    "Zone.route53": Terraform(unread=["force_destroy"]),
    # Terraform's id also has the region.
    "ZoneAssociation.route53": Terraform(external_name="{zone_id}:{vpc_id}", unread=["id"]),
}

DEPARTURES = {
    "HealthCheck.route53": {
        "port requestInterval": FILLED,
        "searchString childHealthThreshold cloudwatchAlarm*": "A check of the type that takes it cannot be without it",
        "regions": NONE,
    },
    "Record.route53": {"ttl": "AWS cannot be without one, unless the record is an alias"},
}
