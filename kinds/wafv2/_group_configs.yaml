needed: [&sets [awsManagedRulesAcfpRuleSet, awsManagedRulesAtpRuleSet, awsManagedRulesAntiDdosRuleSet,
  awsManagedRulesBotControlRuleSet], awsManagedRulesAcfpRuleSet.requestInspection,
  awsManagedRulesAtpRuleSet.requestInspection.usernameField, awsManagedRulesAtpRuleSet.requestInspection.passwordField,
  awsManagedRulesBotControlRuleSet.inspectionLevel, awsManagedRulesAntiDdosRuleSet.clientSideActionConfig,
  awsManagedRulesAntiDdosRuleSet.clientSideActionConfig.challenge,
  awsManagedRulesAntiDdosRuleSet.clientSideActionConfig.challenge.usageOfAction,
  awsManagedRulesAntiDdosRuleSet.clientSideActionConfig.challenge.exemptUriRegularExpression.regexString]
oneOf: { set: *sets }
fields:
  awsManagedRulesAcfpRuleSet: { member: AWSManagedRulesACFPRuleSet, like: account_protection }
  awsManagedRulesAtpRuleSet: { member: AWSManagedRulesATPRuleSet, like: account_protection }
  awsManagedRulesAntiDdosRuleSet: { member: AWSManagedRulesAntiDDoSRuleSet }
  awsManagedRulesAntiDdosRuleSet.sensitivityToBlock: { otherwise: LOW }
  awsManagedRulesAntiDdosRuleSet.clientSideActionConfig.challenge.sensitivity: { otherwise: HIGH }
  awsManagedRulesAntiDdosRuleSet.clientSideActionConfig.challenge.exemptUriRegularExpression:
    { member: ExemptUriRegularExpressions, unordered: true }
  awsManagedRulesBotControlRuleSet: { member: AWSManagedRulesBotControlRuleSet }
  awsManagedRulesBotControlRuleSet.enableMachineLearning: { otherwise: false }
