kind: HTTPNamespace
about: A Cloud Map namespace whose services are found through the API. The external name is its id.
like: namespace
create: { call: CreateHttpNamespace, taken: NamespaceAlreadyExists }
read: { where: "item.Id = {id} and item.Type = HTTP" }
onDelete: noData
findByKey:
  call: ListNamespaces
  where: "item.Name = {key.name} and item.Type = HTTP and not item.ResourceOwner
    or item.Name = {key.name} and item.Type = HTTP and item.ResourceOwner = {account}"
import: { only: item.Type = HTTP }
update: { UpdateHttpNamespace: { keep: { operation: "{reply.OperationId}" }, fields: [description] } }
key: [name]
