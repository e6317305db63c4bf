kind: WebACLRuleGroupAssociation
about: One rule of a web ACL, which applies a rule group. The external name is WEB_ACL_ARN,RULE_NAME,custom,GROUP_ARN or
  WEB_ACL_ARN,RULE_NAME,managed,VENDOR:NAME, with :VERSION after it if there is one.
like: member
# An imported WebACL has these rules in its ruleJson, and a rule must have one owner.
is: [part]
identity: { by: key, derive: derive_rule_id, parse: parse_rule_id, canonical: rule_place }
gone: WAFNonexistentItemException
lock: { from: acl.LockToken, send: LockToken, stale: WAFOptimisticLockException }
namedBy: "{key.webAclArn}"
create: { call: UpdateWebACL, shape: add_rule, takesAll: true, reads: { acl: { call: GetWebACL, shape: name_acl } } }
read: { call: GetWebACL, shape: name_acl, list: null, pick: pick_rule }
delete: { call: UpdateWebACL, shape: remove_rule }
update:
  UpdateWebACL:
    bare: true
    shape: change_rule
    fields: [priority, overrideAction, visibilityConfig, &groups [ruleGroupReference, managedRuleGroup]]
# Somebody has given the name to a rule of another sort.
beforeDelete: { if: not have.ruleGroupReference|have.managedRuleGroup, release: true }
prepare: prepare_rule
key: [webAclArn, ruleName, *groups]
oneOf: { group: *groups }
notAdded: *groups
whole: [visibilityConfig, *groups]
needed: [ruleGroupReference.arn, managedRuleGroup.vendorName, managedRuleGroup.name]
notLateInit: [visibilityConfig]
unset: { clear: [visibilityConfig, *groups], aws: [overrideAction] }
fields:
  webAclArn: { send: null, text: "{key.webAclArn}" }
  ruleName: { member: Name }
  overrideAction: { choices: [none, count], initial: none, read: read_override, write: write_override }
  visibilityConfig: { like: visibility }
  ruleGroupReference: { member: Statement.RuleGroupReferenceStatement, immutable: false, like: overrides }
  ruleGroupReference.arn: { member: ARN }
  managedRuleGroup: { member: Statement.ManagedRuleGroupStatement, immutable: false, like: overrides }
  managedRuleGroup.managedRuleGroupConfigs: { like: group_configs }
