awsManagedRulesAcfpRuleSet: For the group against fraudulent new accounts.
awsManagedRulesAtpRuleSet: For the group against account takeovers.
awsManagedRulesAntiDdosRuleSet: For the group against floods of requests.
awsManagedRulesAntiDdosRuleSet.sensitivityToBlock: How readily it blocks. LOW, which is the default, MEDIUM or HIGH.
awsManagedRulesAntiDdosRuleSet.clientSideActionConfig: Whether it challenges clients, how readily, and on which paths it does not.
awsManagedRulesBotControlRuleSet: For the group against bots.
awsManagedRulesBotControlRuleSet.inspectionLevel: COMMON or TARGETED.
awsManagedRulesBotControlRuleSet.enableMachineLearning: Whether it learns from the site's traffic. By default false.
