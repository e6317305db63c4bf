INVALID = {
    "route53/*/hostedzonednssec": "Its key's policy is Terraform's jsonencode(), and it makes no key-signing key",
    "route53/*/zoneassociation": "Its VPCs are in us-west-1, and it gives no vpcRegion",
}
