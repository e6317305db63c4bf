acceptStatus: How far the request has come, such as pending-acceptance or active.
vpcId: The VPC on this account's side.
peerVpcId: The VPC on the other side.
peerOwnerId: The account that owns the other VPC.
peerRegion: The region of the VPC that was asked.
