webAclArn: The web ACL. Its own object must leave ruleJson out of forProvider, or that would remove this rule.
ruleName: The rule's name, which no other of the web ACL has.
priority: Its place among the web ACL's rules, which no other has. The lowest goes first.
overrideAction: With count, the group's verdict is only counted. A new rule has none.
visibilityConfig: What WAF records of requests. By default it counts and samples them, under the rule's name.
ruleGroupReference: A rule group of your own.
ruleGroupReference.arn: The group.
managedRuleGroup: A rule group of AWS's or of a seller's.
managedRuleGroup.vendorName: Whose it is, such as AWS.
managedRuleGroup.name: Its name.
managedRuleGroup.version: The version to stay at. Without it, the vendor's default.
managedRuleGroup.managedRuleGroupConfigs: The settings that some of AWS's groups need.
