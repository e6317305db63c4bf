kind: ResolverConfig
about: Whether a VPC's resolver has its own rules for reverse lookups. Deleting the object leaves that as it is.
is: [setting, disposable, coexists]
identity: { by: aws, at: Id, prefix: rslvr-rc- }
create: { call: route53resolver:UpdateResolverConfig, id: "{reply.ResolverConfig.Id}", idempotent: true }
read: { call: route53resolver:ListResolverConfigs, match: Id }
states: { at: AutodefinedReverse, busy: [ENABLING, DISABLING, UPDATING_TO_USE_LOCAL_RESOURCE_SETTING] }
findByKey: { call: route53resolver:ListResolverConfigs, match: ResourceId, value: "{key.resourceId}" }
# ENABLED is what every VPC starts with.
import: { at: "", only: not item.AutodefinedReverse = ENABL*, name: "{item.Id}" }
update:
  flag: { call: route53resolver:UpdateResolverConfig, with: { ResourceId: "{raw.ResourceId}" },
      fields: [autodefinedReverseFlag] }
rights: [ec2:DescribeVpcs]
key: [resourceId]
needed: [resourceId]
immutable: [resourceId]
fields: { autodefinedReverseFlag: { read: read_reverse_flag, from: AutodefinedReverse } }
