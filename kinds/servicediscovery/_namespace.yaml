# A create gives only its operation's id, which stands for the namespace until the operation has named that.
like: operated
identity: { by: aws, at: Id, pattern: "ns-[a-z0-9]+|[a-z0-9]{32}-[a-z0-9]+|[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}" }
gone: NamespaceNotFound
create: { id: "{reply.OperationId}", keep: { operation: "{reply.OperationId}" } }
read:
  call: ListNamespaces
  if: id = ns-*
  id: "{raw.Id}"
  instead: { call: GetNamespace, with: { Id: "{raw.Targets.NAMESPACE}" }, gone: NamespaceNotFound,
      after: { call: GetOperation, with: { OperationId: "{id}" }, gone: OperationNotFound,
        where: item.Type = CREATE_NAMESPACE and item.Targets.NAMESPACE } }
# The list also has the namespaces that other accounts share with this one.
findByTag: { call: ListNamespaces, at: Id, where: "not item.ResourceOwner or item.ResourceOwner = {account}" }
import: { call: ListNamespaces, at: "", name: "{item.Id}",
    except: { foreign: "checkedAccount and item.ResourceOwner and not item.ResourceOwner = {account}" } }
delete: { call: DeleteNamespace, keep: { operation: "{reply.OperationId}" } }
immutable: [name]
fields:
  description: { sendUpdate: Namespace.Description }
  hostedZone: { from: Properties.DnsProperties.HostedZoneId }
  httpName: { from: Properties.HttpProperties.HttpName }
