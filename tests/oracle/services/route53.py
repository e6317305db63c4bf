from oracle.terraform import Terraform

KINDS = {
    "DelegationSet.route53": Terraform(unread=["reference_name"]),
    "HealthCheck.route53": Terraform(unread=["reference_name"]),
    "TrafficPolicy.route53": Terraform(import_id="{id}/{version}"),
    "Zone.route53": Terraform(unread=["force_destroy"]),
}

DEPARTURES = {
    "Record.route53": {"ttl": "AWS cannot be without one, unless the record is an alias"},
}
