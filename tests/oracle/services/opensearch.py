from oracle.reasons import FILLED, ORIGIN
from oracle.terraform import Terraform


def _without_master(spec: dict) -> None:
    """AWS does not return it."""
    del spec["samlOptions"][0]["masterUserNameSecretRef"]


KINDS = {
    "Domain.opensearch": Terraform(
        import_id="{domainName}", not_made="Terraform sleeps for ten minutes after the create"
    ),
    "DomainSAMLOptions.opensearch": Terraform(type="aws_opensearch_domain_saml_options", adjust_spec=_without_master),
}

DEPARTURES = {
    "Domain.opensearch": {
        "advancedSecurityOptions.masterUserOptions.*": ORIGIN,
        "clusterConfig.instanceCount clusterConfig.instanceType": "Terraform's defaults would shrink the cluster",
        "clusterConfig.*Count clusterConfig.*Type domainEndpointOptions.customEndpoint* identityCenterOptions.*Arn": (
            "Its switch clears it"
        ),
        "ebsOptions.volumeSize vpcOptions.securityGroupIds": FILLED,
    },
    "DomainSAMLOptions.opensearch": {"samlOptions.masterBackendRole": ORIGIN},
}
