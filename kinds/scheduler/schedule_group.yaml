kind: ScheduleGroup
about: A group of schedules. Deleting it deletes every schedule in it. The external name is its name.
identity: { by: key, form: "{name}", serial: CreationDate }
this: { Name: "{key.name}", ResourceArn: "{raw.Arn}" }
gone: ResourceNotFoundException
create: { call: CreateScheduleGroup, taken: ConflictException }
read: { call: ListScheduleGroups, where: "item.Name = {key.name}" }
states: { at: State, deleting: DELETING }
import: { at: Name, except: { aws: item = default } }
delete: { call: DeleteScheduleGroup, with: { clientToken: "{token}" } }
tags: { read: { call: ListTagsForResource, gone: ResourceNotFoundException }, put: TagResource, drop: UntagResource }
beforeDelete: [{ if: id = default, release: true }]
onDelete: { if: not id = default, destroys: "Its schedules are deleted, whoever made them" }
rights: [DeleteSchedule]
immutable: [name]
unset: { aws: [name] }
fields:
  name: { initial: "trimtab-{uid}" }
