kind: SecurityGroup
group: ec2.aws.crossplane.io
about: A firewall, with its rules.
like: group
identity: { field: securityGroupID }
reads: { rules: { call: DescribeSecurityGroupRules, filter: group-id, dispensable: true } }
findByKey: { value: "{key.groupName}" }
update: { rules: { plan: plan_classic_rules, fields: [ingress, egress] } }
calls:
  AuthorizeSecurityGroupIngress: &change { with: { GroupId: "{id}" }, gone: InvalidSecurityGroupRuleId.NotFound }
  AuthorizeSecurityGroupEgress: *change
  RevokeSecurityGroupIngress: *change
  RevokeSecurityGroupEgress: *change
  UpdateSecurityGroupRuleDescriptionsIngress: *change
  UpdateSecurityGroupRuleDescriptionsEgress: *change
prepare: prepare_classic_rules
afterUpdate: { if: want.ignoreEgress, hook: revoke_default_egress }
beforeDelete: [revoke_entangled, clear_lambda_interfaces]
onDelete: noData
key: [groupName]
immutable: [groupName]
lateInit: [vpcId]
local: [ignoreIngress, ignoreEgress]
protects: [ingress, egress]
unset:
  clear: [ingress, ingress.fromPort, ingress.toPort, ingress.prefixListIds, egress, egress.fromPort, egress.toPort,
    egress.prefixListIds]
  aws: [ingress.userIdGroupPairs.groupId, ingress.userIdGroupPairs.groupName, ingress.userIdGroupPairs.userId,
    ingress.userIdGroupPairs.vpcId, ingress.userIdGroupPairs.vpcPeeringConnectionId, egress.userIdGroupPairs.groupId,
    egress.userIdGroupPairs.groupName, egress.userIdGroupPairs.userId, egress.userIdGroupPairs.vpcId,
    egress.userIdGroupPairs.vpcPeeringConnectionId]
fields:
  ingress: { same: same_ingress, from: ipPermissions }
  ingress.ipv6Ranges.cidrIPv6 egress.ipv6Ranges.cidrIPv6: { send: CidrIpv6 }
  ingress.userIdGroupPairs egress.userIdGroupPairs: { send: Groups }
  ingress.userIdGroupPairs.groupName egress.userIdGroupPairs.groupName: { send: null }
  egress: { same: same_egress, from: ipPermissionsEgress }
  tags: { read: read_tags }
  tags.key tags.value: { required: false }
  securityGroupID: { text: "{id}" }
  ingressRules: { read: read_ingress_rules, from: rules }
  ingressRules.id egressRules.id: { from: securityGroupRuleId }
  egressRules: { read: read_egress_rules, from: rules }
