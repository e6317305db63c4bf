from oracle.reasons import FILLED, NONE
from oracle.terraform import Terraform

CUSTOM = {"httpPort": 80, "httpsPort": 443, "originProtocolPolicy": "https-only", "originSslProtocols": ["TLSv1.2"]}


def add_newer_fields(spec: dict) -> None:
    """Blocks are lists of one here. This Terraform lacks originMtlsConfig."""
    custom = CUSTOM | {"ipAddressType": "dualstack"}
    spec["origin"] += [
        {
            "originId": "app",
            "domainName": "a.example.com",
            "responseCompletionTimeout": 60,
            "customOriginConfig": [custom],
        },
        {"originId": "private", "domainName": "c.example.com", "vpcOriginConfig": [{"vpcOriginId": "vo_1"}]},
    ]
    spec["defaultCacheBehavior"][0]["grpcConfig"] = [{"enabled": False}]
    spec["anycastIpListId"] = "aip_1"
    spec["cacheTagConfig"] = [{"headerName": "x-tags"}]
    spec["connectionFunctionAssociation"] = [{"id": "function-1"}]
    spec["viewerMtlsConfig"] = [{"mode": "optional", "trustStoreConfig": [{"trustStoreId": "store-1"}]}]


KINDS = {
    "Distribution.cloudfront": Terraform(adjust_spec=add_newer_fields),
    "Function.cloudfront": Terraform(
        named_by="name",
        unread=["publish"],
        adjust=lambda given: given.pop("tags"),
        not_made="This Terraform cannot tag one, so a takeover has that to do",
    ),
    "OriginRequestPolicy.cloudfront": Terraform(named_by="name", external_name="{id}"),
    "VPCOrigin.cloudfront": Terraform(unread=["etag"]),  # it keeps the one from before the deployment
}

DEPARTURES = {
    "Distribution.cloudfront": {
        "origin.responseCompletionTimeout": NONE,
        "viewerCertificate.* origin.vpcOriginConfig.ownerAccountId": FILLED,
        "ordered*.whitelistedNames": "Terraform computes the default behaviour's",
    },
}
