kind: Permission
about: One statement of a bus's policy. The external name is BUS/STATEMENT, or on the default bus only the statement's
  id.
like: [association, on_bus]
is: [checkFirst]
identity: { derive: permission_id, parse: parse_permission_id, canonical: canonical_permission }
this: { StatementId: "{key.statementId}" }
create: PutPermission
read: { call: DescribeEventBus, with: { Name: "{key.eventBusName?}" }, list: null, pick: pick_statement }
import: { call: ListEventBuses, add: list_statements }
delete: RemovePermission
update: { PutPermission: { together: true, fields: [action, principal, condition] } }
key: [statementId]
needed: [condition.key, condition.type, condition.value]
whole: [condition]
drastic: [condition]
unset: { clear: [action, condition] }
fields:
  action: { initial: "events:PutEvents", cleared: "events:PutEvents" }
