from oracle.reasons import FILLED
from oracle.terraform import Terraform

KINDS = {
    "HTTPNamespace.servicediscovery": Terraform(type="aws_service_discovery_http_namespace"),
    "PrivateDNSNamespace.servicediscovery": Terraform(
        type="aws_service_discovery_private_dns_namespace", import_id="{id}:{vpc}", unread=["vpc"]
    ),
    "PublicDNSNamespace.servicediscovery": Terraform(type="aws_service_discovery_public_dns_namespace"),
    "Service.servicediscovery": Terraform(type="aws_service_discovery_service", unread=["force_destroy"]),
}

DEPARTURES = {
    "Service.servicediscovery": {"healthCheckConfig.failureThreshold healthCheckConfig.resourcePath": FILLED},
}
