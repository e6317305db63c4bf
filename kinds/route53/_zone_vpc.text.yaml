zoneId: The private zone.
vpcId: The VPC.
vpcRegion: The VPC's region; by default us-east-1, or its like in other partitions.
