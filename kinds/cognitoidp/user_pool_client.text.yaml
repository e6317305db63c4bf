name: The client's name. trimtab makes no client whose name another of the pool has.
generateSecret: Gives it a secret, which is attribute.client_secret in the connection Secret.
explicitAuthFlows: The ways to sign in through the API, such as ALLOW_USER_SRP_AUTH.
supportedIdentityProviders: The providers that its sign-in page offers. COGNITO is the pool itself.
allowedOauthFlowsUserPoolClient: Turns OAuth on.
allowedOauthFlows: Any of code and implicit, or client_credentials.
allowedOauthScopes: The scopes that it may ask for.
callbackUrls: Where a user may be sent after signing in.
defaultRedirectUri: The one of those that serves when a request names none.
logoutUrls: Where a user may be sent after signing out.
readAttributes: The attributes that it may read.
writeAttributes: The attributes that it may write.
accessTokenValidity: How long an access token lasts, in its unit.
idTokenValidity: How long an id token lasts, in its unit.
refreshTokenValidity: How long a refresh token lasts, in its unit.
tokenValidityUnits: "One item, with the units of those lifetimes: seconds, minutes, hours or days."
tokenValidityUnits.accessToken: By default hours.
tokenValidityUnits.idToken: By default hours.
tokenValidityUnits.refreshToken: By default days.
authSessionValidity: The minutes that a user has for each step of a sign-in.
refreshTokenRotation: One item, for a new refresh token at each refresh.
refreshTokenRotation.feature: ENABLED or DISABLED.
refreshTokenRotation.retryGracePeriodSeconds: How long the old token still works.
enableTokenRevocation: Its refresh tokens can be revoked.
enablePropagateAdditionalUserContextData: It may pass a user's IP address on to threat protection.
preventUserExistenceErrors: With ENABLED, errors do not tell whether a user exists. With LEGACY they do.
analyticsConfiguration: One item, the Pinpoint project that gets its metrics.
analyticsConfiguration.applicationArn: The project's ARN, in place of the id, role and external id.
analyticsConfiguration.applicationId: The project's id.
analyticsConfiguration.roleArn: The role that Cognito reports with.
analyticsConfiguration.externalId: The external id that the role's trust policy asks for.
analyticsConfiguration.userDataShared: Events include data about the user.
