apiVersion: wafv2.aws.upbound.io/v1beta1
kind: WebACLRuleGroupAssociation
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    webAclArnRef: { name: acl }
    ruleName: common
    priority: 10
    managedRuleGroup: { vendorName: AWS, name: AWSManagedRulesCommonRuleSet }
---
needs:
  acl: { example: wafv2/web_acl, with: { ruleJson: null } }
  group: wafv2/rule_group
  other: { example: wafv2/rule_group, with: { name: other } }
changes:
  - { priority: 0, overrideAction: count }
  - managedRuleGroup: { vendorName: Seller, name: Exploits }
drifts:
  - { priority: 20, overrideAction: none }
immutable: { ruleName: other }
replaced: true
listed: false
samples:
  - values:
      visibilityConfig: { cloudwatchMetricsEnabled: false, metricName: managed, sampledRequestsEnabled: false }
      managedRuleGroup:
        version: Version_1.0
        ruleActionOverride: &overrides
          - name: a
            actionToUse: { allow: &passing { customRequestHandling: { insertHeader: [{ name: seen, value: "yes" }] } } }
          - { name: b, actionToUse: { count: *passing } }
          - { name: c, actionToUse: { captcha: *passing } }
          - { name: d, actionToUse: { challenge: *passing } }
          - name: e
            actionToUse:
              block:
                customResponse: { responseCode: 429, customResponseBodyKey: sorry, responseHeader: [{ name: retry-after, value: "5" }] }
  - values:
      managedRuleGroup:
        managedRuleGroupConfigs: { awsManagedRulesBotControlRuleSet: { inspectionLevel: TARGETED, enableMachineLearning: true } }
  - values:
      managedRuleGroup:
        managedRuleGroupConfigs:
          awsManagedRulesAntiDdosRuleSet:
            sensitivityToBlock: HIGH
            clientSideActionConfig:
              challenge: { usageOfAction: ENABLED, sensitivity: LOW, exemptUriRegularExpression: [{ regexString: ^/api/ }] }
  - values:
      managedRuleGroup:
        managedRuleGroupConfigs:
          awsManagedRulesAtpRuleSet:
            loginPath: /login
            enableRegexInPath: true
            requestInspection: &request
              { payloadType: JSON, usernameField: { identifier: /user }, passwordField: { identifier: /password } }
            responseInspection: &status { statusCode: { successCodes: [200], failureCodes: [401, 403] } }
  - values:
      managedRuleGroup:
        managedRuleGroupConfigs:
          awsManagedRulesAcfpRuleSet:
            creationPath: /users
            registrationPagePath: /join
            enableRegexInPath: true
            requestInspection:
              <<: *request
              emailField: { identifier: /email }
              addressFields: { identifiers: [/street, /city] }
              phoneNumberFields: { identifiers: [/phone] }
            responseInspection: *status
  - together: true
    values:
      managedRuleGroup:
        managedRuleGroupConfigs:
          awsManagedRulesAtpRuleSet:
            loginPath: /login
            responseInspection: &header { header: { name: x-result, successValues: [ok], failureValues: [denied] } }
  - together: true
    values:
      managedRuleGroup:
        managedRuleGroupConfigs:
          awsManagedRulesAtpRuleSet:
            loginPath: /login
            responseInspection: &body { bodyContains: { successStrings: [Welcome], failureStrings: [Sorry] } }
  - together: true
    values:
      managedRuleGroup:
        managedRuleGroupConfigs:
          awsManagedRulesAtpRuleSet:
            loginPath: /login
            responseInspection: &json { json: { identifier: /result, successValues: [ok], failureValues: [denied] } }
  - together: true
    values:
      managedRuleGroup:
        managedRuleGroupConfigs:
          awsManagedRulesAcfpRuleSet:
            { <<: &signup { creationPath: /users, registrationPagePath: /join, requestInspection: *request }, responseInspection: *header }
  - together: true
    values:
      managedRuleGroup: { managedRuleGroupConfigs: { awsManagedRulesAcfpRuleSet: { <<: *signup, responseInspection: *body } } }
  - together: true
    values:
      managedRuleGroup: { managedRuleGroupConfigs: { awsManagedRulesAcfpRuleSet: { <<: *signup, responseInspection: *json } } }
  - made: { managedRuleGroup: null, ruleGroupReference: { arn: "${group.arn}" } }
    values: { ruleGroupReference: { arn: "${other.arn}", ruleActionOverride: *overrides } }
