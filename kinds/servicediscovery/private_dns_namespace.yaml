kind: PrivateDNSNamespace
about: A Cloud Map namespace with a DNS zone for one VPC. The external name is its id.
like: namespace
create: CreatePrivateDnsNamespace
read: { where: "item.Id = {id} and item.Type = DNS_PRIVATE" }
onDelete: noData
import: { only: item.Type = DNS_PRIVATE }
update: { UpdatePrivateDnsNamespace: { keep: { operation: "{reply.OperationId}" }, fields: [description] } }
rights: [route53:CreateHostedZone, route53:GetHostedZone, route53:ListHostedZonesByName, route53:DeleteHostedZone,
  ec2:DescribeVpcs, ec2:DescribeRegions]
needed: [vpc]
immutable: [vpc]
unreadable: [vpc]
