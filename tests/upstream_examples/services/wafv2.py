INVALID = {
    "wafv2/*/webaclassociation": "Its RestAPI's body is an unevaluated expression of Terraform's, and no OpenAPI",
}
