from oracle.reasons import FILLED, ORIGIN
from oracle.terraform import Terraform

KINDS = {
    "Domain.opensearch": Terraform(import_id="{domainName}"),
    "DomainSAMLOptions.opensearch": Terraform(type="aws_opensearch_domain_saml_options"),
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
