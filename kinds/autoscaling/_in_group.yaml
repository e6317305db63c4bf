# A named part of a group. AWS says only ValidationError of a missing group, which proves nothing, so the group is read
# first.
like: member
identity: { by: name, within: autoscalingGroupName }
read:
  after: { call: DescribeAutoScalingGroups, batch: AutoScalingGroupNames, most: 50, value: "{key.autoscalingGroupName}",
      match: AutoScalingGroupName }
import: { under: AutoscalingGroup, with: { AutoScalingGroupName: "{id}" } }
key: [autoscalingGroupName]
