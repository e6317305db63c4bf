kind: SecurityGroup
about: "A firewall. A new one has no rules at all: AWS's default outbound rule is revoked."
like: group
# For revokeRulesOnDelete. The rules that can hold a delete back are those between groups.
reads:
  ingressPeers: { call: DescribeSecurityGroups, filter: ip-permission.group-id, match: ipPermissions.groups.groupId,
      if: &revoking deleting and want.revokeRulesOnDelete }
  egressPeers: { call: DescribeSecurityGroups, filter: egress.ip-permission.group-id,
      match: ipPermissionsEgress.groups.groupId, if: *revoking }
  rules: { call: DescribeSecurityGroupRules, filter: group-id, if: *revoking }
findByKey: { value: "{key.name}" }
calls:
  RevokeSecurityGroupIngress: { gone: &gone [InvalidPermission.NotFound, InvalidSecurityGroupRuleId.NotFound] }
  RevokeSecurityGroupEgress: { gone: *gone }
afterUpdate: revoke_default_egress
beforeDelete:
  - revoke_peers
  - { each: raw.rules, if: item.referencedGroupInfo.groupId and not item.isEgress, call: RevokeSecurityGroupIngress,
      with: &rule { GroupId: "{id}", SecurityGroupRuleId.0: "{item.securityGroupRuleId}" }, gone: *gone }
  - { each: raw.rules, if: item.referencedGroupInfo.groupId, call: RevokeSecurityGroupEgress, with: *rule, gone: *gone }
  - clear_lambda_interfaces
onDelete: noData
local: [revokeRulesOnDelete]
fields:
  arn: { text: "arn:{partition}:ec2:{region}:{raw.ownerId}:security-group/{id}" }
  name: { member: groupName, initial: "trimtab-{uid}", key: true, immutable: true, lateInit: false, unset: aws }
  # Upstream's default, which a group that moves over from there has.
  description: { initial: Managed by Terraform, cleared: Managed by Terraform, unset: clear }
  ingress: { from: ipPermissions }
  egress: { from: ipPermissionsEgress }
  ingress.protocol egress.protocol: { from: ipProtocol }
  ingress.description egress.description: { read: read_rule_description, from: "" }
  ingress.cidrBlocks egress.cidrBlocks: { from: ipRanges.cidrIp }
  ingress.ipv6CidrBlocks egress.ipv6CidrBlocks: { from: ipv6Ranges.cidrIpv6 }
  ingress.prefixListIds egress.prefixListIds: { from: prefixListIds.prefixListId }
  ingress.securityGroups egress.securityGroups: { from: groups.groupId, where: "not item = {id}", otherwise: [] }
  ingress.self egress.self: { from: groups.groupId, where: "item = {id}", read: read_present }
