# A reference to a rule group, which may give its rules other actions.
needed: [ruleActionOverride.actionToUse, &actions [ruleActionOverride.actionToUse.allow,
  ruleActionOverride.actionToUse.block, ruleActionOverride.actionToUse.captcha, ruleActionOverride.actionToUse.challenge,
  ruleActionOverride.actionToUse.count]]
oneOf: { action: *actions }
mayBeEmpty: *actions
fields:
  ruleActionOverride: { member: RuleActionOverrides, unordered: true }
  ruleActionOverride.name: { itemKey: true, needed: true }
  ruleActionOverride.actionToUse.allow ruleActionOverride.actionToUse.count: { like: passing }
  ruleActionOverride.actionToUse.captcha ruleActionOverride.actionToUse.challenge: { like: passing }
  ruleActionOverride.actionToUse.block: { like: blocking }
