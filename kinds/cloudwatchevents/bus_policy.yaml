kind: BusPolicy
about: A bus's whole access policy, which replaces any that it has. The external name is the bus's name.
like: [policy, on_bus]
identity: { form: "{eventBusName}" }
create: PutPermission
read: { call: DescribeEventBus, with: { Name: "{key.eventBusName}" }, list: null, where: item.Policy }
import: { call: ListEventBuses, at: "", only: item.Policy, name: "{item.Name}" }
delete: { call: RemovePermission, with: { RemoveAllPermissions: true } }
update: { PutPermission: [policy] }
fields: { eventBusName: { initial: default } }
