apiVersion: cognitoidp.aws.upbound.io/v1beta1
kind: UserPoolClient
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    userPoolIdRef: { name: pool }
    name: example
    generateSecret: true
---
needs:
  pool: cognitoidp/user_pool
  reporter: iam/role
importFields: [userPoolId]
changes:
  - { name: renamed, authSessionValidity: 5, enableTokenRevocation: false, preventUserExistenceErrors: ENABLED,
      enablePropagateAdditionalUserContextData: true, explicitAuthFlows: [ALLOW_USER_SRP_AUTH],
      readAttributes: [email], writeAttributes: [email] }
  - { allowedOauthFlowsUserPoolClient: true, allowedOauthFlows: [code], allowedOauthScopes: [openid],
      callbackUrls: ["https://example.com/in"], defaultRedirectUri: "https://example.com/in",
      logoutUrls: ["https://example.com/out"], supportedIdentityProviders: [COGNITO] }
  - { accessTokenValidity: 2, idTokenValidity: 2, refreshTokenValidity: 7 }
  - logoutUrls: []
drifts:
  - callbackUrls: ["https://example.com/in", "https://example.org/"]
immutable: { generateSecret: false }
samples:
  - together: true
    values:
      tokenValidityUnits: [{ accessToken: minutes, idToken: minutes, refreshToken: hours }]
      refreshTokenRotation: [{ feature: ENABLED, retryGracePeriodSeconds: 10 }]
      analyticsConfiguration: [{ applicationId: 0123456789abcdef, externalId: metrics, roleArn: "${reporter.arn}",
          userDataShared: true }]
  - together: true
    values: { analyticsConfiguration: [{ applicationArn: "arn:aws:mobiletargeting:us-east-1:123456789012:apps/0123" }] }
