INVALID = {
    "route53/*/zoneassociation": "Its VPCs are in us-west-1, and it gives no vpcRegion",
}
