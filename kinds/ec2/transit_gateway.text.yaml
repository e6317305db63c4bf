description: A note about the gateway.
amazonSideAsn: The private ASN of AWS's side in BGP sessions; by default 64512. AWS changes it only while no attachment
  uses BGP or a VPN.
autoAcceptSharedAttachments: Whether other accounts' attachments are accepted unasked; by default disable.
defaultRouteTableAssociation: Whether a new attachment is associated with the default table; by default enable. To go
  back to enable takes a new gateway.
defaultRouteTablePropagation: Whether a new attachment's routes go into the default table; by default enable. To go back
  to enable takes a new gateway.
dnsSupport: Whether public DNS names resolve to private addresses across attached VPCs; by default enable.
encryptionSupport: Whether the gateway takes part in VPC encryption controls.
multicastSupport: Whether the gateway can have multicast domains; by default disable.
securityGroupReferencingSupport: Whether rules may name security groups of other attached VPCs; by default disable.
transitGatewayCidrBlocks: Ranges for the gateway's own addresses, which Connect peers and private VPNs need.
vpnEcmpSupport: Whether traffic is spread over VPN tunnels with equal routes; by default enable.
associationDefaultRouteTableId: The table that new attachments are associated with.
propagationDefaultRouteTableId: The table that learns new attachments' routes.
