from oracle.terraform import Terraform

KINDS = {
    "Function.cloudfront": Terraform(named_by="name", unread=["publish"]),
    "OriginRequestPolicy.cloudfront": Terraform(named_by="name", external_name="{id}"),
}
