kind: GroupTag
about: One tag on a group, such as one that EKS has made. The external name is GROUP,KEY.
like: member
is: [coexists, part]
identity: { by: key, derive: tag_id, parse: parse_tag_id }
this: { Tags.0.ResourceId: "{key.autoscalingGroupName}", Tags.0.ResourceType: auto-scaling-group,
    Tags.0.Key: "{key.tag.key}" }
create: { call: CreateOrUpdateTags, idempotent: true, with: { Tags.0.Value: "", Tags.0.PropagateAtLaunch: false } }
read: { call: DescribeAutoScalingGroups, batch: AutoScalingGroupNames, most: 50, value: "{key.autoscalingGroupName}",
    match: AutoScalingGroupName, part: Tags, where: "item.Key = {key.tag.key}" }
delete: { call: DeleteTags, idempotent: true }
update: { CreateOrUpdateTags: { together: true, with: { Tags.0.Value: "" }, fields: [tag.value,
    tag.propagateAtLaunch] } }
key: [autoscalingGroupName, tag]
needed: [tag.key, tag.value, tag.propagateAtLaunch]
immutable: [tag.key]
mayBeEmpty: [tag.value]
fields:
  autoscalingGroupName: { text: "{key.autoscalingGroupName}", send: null }
  tag: { immutable: false, from: "", send: Tags.0 }
  tag.value: { otherwise: "", sendUpdate: Tags.0.Value }
  tag.propagateAtLaunch: { sendUpdate: Tags.0.PropagateAtLaunch }
checks:
  - { if: want.tag.key = trimtab-uid, refuse: "the key trimtab-uid marks which object a group belongs to, so choose another" }
  - if: want.autoscalingGroupName = *,*
    refuse: the external name ends the group's name at its first comma, so put this tag in the group's own spec
