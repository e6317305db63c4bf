from oracle.reasons import FILLED, NONE
from oracle.terraform import Terraform

KINDS = {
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
        "orderedCacheBehavior.trusted* ordered*.whitelistedNames": "Terraform computes the default behaviour's",
    },
}
