kind: Schedule
about: Resizes a group at set times. Its name in AWS is the external name.
like: in_group
this: { AutoScalingGroupName: "{key.autoscalingGroupName}", ScheduledActionName: "{id}" }
create: { call: PutScheduledUpdateGroupAction, shape: shape_start }
read: { call: DescribeScheduledActions, where: "item.ScheduledActionName = {id}" }
import: { call: DescribeScheduledActions, at: ScheduledActionName }
delete: DeleteScheduledAction
update:
  PutScheduledUpdateGroupAction: { together: true, shape: shape_start,
      fields: &all [minSize, maxSize, desiredCapacity, startTime, endTime, recurrence, timeZone] }
notLateInit: [startTime]
unset: { aws: *all }
fields:
  arn: { from: ScheduledActionARN }
  minSize maxSize desiredCapacity: { otherwise: -1, write: write_unless_negative }
  startTime: { format: check_time, same: same_start }
  endTime: { format: check_time, normal: normal_time }
