apiVersion: cognitoidp.aws.upbound.io/v1beta2
kind: RiskConfiguration
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    userPoolIdRef: { name: pool }
    riskExceptionConfiguration: { blockedIpRangeList: [192.0.2.0/24] }
---
needs:
  pool: { example: cognitoidp/user_pool, with: { userPoolTier: PLUS, userPoolAddOns: { advancedSecurityMode: AUDIT } } }
changes:
  - compromisedCredentialsRiskConfiguration: { actions: { eventAction: BLOCK }, eventFilter: [SIGN_IN] }
drifts:
  - riskExceptionConfiguration: { blockedIpRangeList: [198.51.100.0/24] }
samples:
  - values: { riskExceptionConfiguration: { blockedIpRangeList: [203.0.113.0/24],
      skippedIpRangeList: [198.51.100.0/24] } }
  - together: true
    values:
      compromisedCredentialsRiskConfiguration: { actions: { eventAction: NO_ACTION } }
      accountTakeoverRiskConfiguration:
        actions: { lowAction: &block { eventAction: BLOCK, notify: true }, mediumAction: *block, highAction: *block }
        notifyConfiguration:
          sourceArn: arn:aws:ses:us-east-1:123456789012:identity/example.com
          from: a@example.com
          replyTo: b@example.com
          blockEmail: &email { subject: A sign-in, htmlBody: "<p>Was it you?</p>", textBody: "Was it you?" }
          mfaEmail: *email
          noActionEmail: *email
remains: A pool always has a configuration
skip:
  namesake: A parent's setting needs no proof
