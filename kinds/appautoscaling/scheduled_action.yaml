kind: ScheduledAction
about: Moves a scalable target's limits at set times. The external name is NAME-NAMESPACE-RESOURCE.
like: of_target
is: [coexists]
identity: { by: key, derive: derive_action }
this: { ScheduledActionName: "{key.name}" }
create: PutScheduledAction
read: { call: DescribeScheduledActions, where: "item.ScheduledActionName = {key.name}" }
import: { call: DescribeScheduledActions,
    name: "{id}/{item.ResourceId}/{item.ScalableDimension}/{item.ScheduledActionName}" }
delete: { call: DeleteScheduledAction }
# AWS drops the times that a call leaves out.
update: { PutScheduledAction: { together: true, fields: [schedule, scalableTargetAction, timezone, startTime,
    endTime] } }
key: [name, serviceNamespace, resourceId, scalableDimension]
whole: [scalableTargetAction]
omitZero: [startTime, endTime]
unset: { clear: [timezone, startTime, endTime, scalableTargetAction.minCapacity, scalableTargetAction.maxCapacity] }
fields:
  name: { member: ScheduledActionName }
  timezone: { otherwise: UTC }
  arn: { from: ScheduledActionARN }
