vpcId: The VPC to attach to. Removing it leaves the gateway attached. Leave it out beside a VPNGatewayAttachment.
amazonSideAsn: The private ASN of AWS's side in BGP sessions.
availabilityZone: The zone for the gateway.
