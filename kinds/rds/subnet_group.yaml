kind: SubnetGroup
about: The subnets that a database may be placed in.
like: group
identity: { at: DBSubnetGroupName, family: "rds:subgrp" }
this: { DBSubnetGroupName: "{id}" }
gone: DBSubnetGroupNotFoundFault
create: { call: CreateDBSubnetGroup, taken: DBSubnetGroupAlreadyExists }
read: DescribeDBSubnetGroups
import: DescribeDBSubnetGroups
delete: DeleteDBSubnetGroup
onDelete: noData
tags: { read: { with: { ResourceName: "{raw.DBSubnetGroupArn}" } } }
update: { ModifyDBSubnetGroup: { together: true, fields: [description, subnetIds] } }
rights: [iam:CreateServiceLinkedRole@rds.amazonaws.com]
fields:
  arn: { from: DBSubnetGroupArn }
  description: { member: DBSubnetGroupDescription }
  subnetIds: { needed: true, from: Subnets.Subnet.SubnetIdentifier }
