ruleActionOverride: Rules of the group that get another action.
ruleActionOverride.name: The rule's name.
ruleActionOverride.actionToUse: One of allow, block, captcha, challenge and count, which may be empty.
