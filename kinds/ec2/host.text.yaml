availabilityZone: The zone.
instanceType: The one type of instance that it runs.
instanceFamily: The family, such as c5, of which it runs any type.
autoPlacement: "Whether it takes instances that name no host. Default: on."
hostRecovery: Whether its instances move to a new host if it fails.
outpostArn: The Outpost to allocate it on.
assetId: The hardware of that Outpost.
