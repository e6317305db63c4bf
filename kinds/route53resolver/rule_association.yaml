kind: RuleAssociation
about: Puts a resolver rule in force in a VPC.
like: member
identity: { by: aws, at: Id, prefix: rslvr-rrassoc- }
gone: ResourceNotFoundException
create: { call: AssociateResolverRule, id: "{reply.ResolverRuleAssociation.Id}" }
read: { call: ListResolverRuleAssociations, match: Id, gone: null }
states: { at: Status, busy: CREATING, failed: FAILED, deleting: DELETING, unready: CREATING, reason: StatusMessage }
findByKey: { call: ListResolverRuleAssociations, match: VPCId, value: "{key.vpcId}",
    where: "item.ResolverRuleId = {key.resolverRuleId}" }
import: { at: "", except: { aws: not item.Id = rslvr-rrassoc-* }, name: "{item.Id}" }
delete: { call: DisassociateResolverRule, with: { ResolverRuleId: "{raw.ResolverRuleId}", VPCId: "{raw.VPCId}" } }
rights: [ec2:DescribeVpcs]
key: [resolverRuleId, vpcId]
immutable: [name]
notLateInit: [name]
unset: { clear: [name] }
