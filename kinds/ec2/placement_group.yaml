kind: PlacementGroup
about: A rule for how instances are laid out on hardware. Its name in AWS is the external name.
like: tagged
identity: { by: name, at: groupName, serial: groupId }
this: { GroupName: "{id}" }
namedBy: "{id} {have.placementGroupId}"
create: CreatePlacementGroup
read: { call: DescribePlacementGroups, filter: group-name }
states: { at: state, busy: pending, deleting: deleting, gone: deleted }
delete: { call: DeletePlacementGroup, gone: InvalidPlacementGroup.Unknown }
onDelete: noData
# Everything else goes by the name, but tags go by AWS's id.
tags:
  type: placement-group
  put: &by_id { with: { ResourceId.0: "{raw.groupId}" } }
  drop: *by_id
  searchable: null
immutable: [strategy, partitionCount, spreadLevel]
zeroIsUnset: [partitionCount]
enum: [strategy, spreadLevel]
unset: { aws: [partitionCount, spreadLevel] }
fields:
  arn: { text: "arn:{partition}:ec2:{region}:{account}:placement-group/{id}" }
  placementGroupId: { from: groupId }
  partitionCount: { leftoverIf: not want.strategy = partition }
  spreadLevel: { leftoverIf: not want.strategy = spread }
