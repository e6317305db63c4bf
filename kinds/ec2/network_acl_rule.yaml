kind: NetworkACLRule
about: One rule of a network ACL.
like: [association, acl_entry]
identity: { derive: acl_rule_id, parse: parse_acl_rule_id, canonical: canonical_acl_rule }
this: { NetworkAclId: "{key.networkAclId}", RuleNumber: "{key.ruleNumber}" }
create: { call: CreateNetworkAclEntry, shape: shape_acl_rule }
read: { call: DescribeNetworkAcls, filter: network-acl-id, value: "{key.networkAclId}", match: networkAclId,
    part: entrySet, pick: pick_acl_entry }
import: { add: list_acl_rules }
delete: { call: DeleteNetworkAclEntry, with: { Egress: "{raw.egress}" },
    gone: [InvalidNetworkAclEntry.NotFound, InvalidNetworkAclID.NotFound] }
update:
  ReplaceNetworkAclEntry: { together: true, shape: shape_acl_rule,
      fields: [protocol, ruleAction, cidrBlock, ipv6CidrBlock, fromPort, toPort, icmpType, icmpCode] }
prepare: prepare_acl_rule
key: [networkAclId, ruleNumber, egress, protocol]
fields:
  networkAclId: { text: "{key.networkAclId}" }
  egress: { needed: false, unset: clear }
  # It is a key only because upstream's id is made of it.
  protocol: { immutable: false }
