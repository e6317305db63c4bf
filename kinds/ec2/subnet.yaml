kind: Subnet
about: A range of a VPC's addresses in one zone.
like: subnet
create: { call: CreateSubnet, id: "{reply.subnet.subnetId}" }
onDelete: noData
needed: [vpcId]
lateInit: [vpcId]
