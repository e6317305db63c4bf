kind: PublicDNSNamespace
about: A Cloud Map namespace with a public DNS zone. The external name is its id.
like: namespace
create: { call: CreatePublicDnsNamespace, taken: NamespaceAlreadyExists }
read: { where: "item.Id = {id} and item.Type = DNS_PUBLIC" }
onDelete: noData
findByKey:
  call: ListNamespaces
  where: "item.Name = {key.name} and item.Type = DNS_PUBLIC and not item.ResourceOwner
    or item.Name = {key.name} and item.Type = DNS_PUBLIC and item.ResourceOwner = {account}"
import: { only: item.Type = DNS_PUBLIC }
update: { UpdatePublicDnsNamespace: { keep: { operation: "{reply.OperationId}" }, fields: [description] } }
rights: [route53:CreateHostedZone, route53:GetHostedZone, route53:ListHostedZonesByName, route53:DeleteHostedZone]
key: [name]
