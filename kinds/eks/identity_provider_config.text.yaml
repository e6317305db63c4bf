oidc: The provider, and how its tokens are read.
oidc.issuerUrl: Its https address, as in a token's iss.
oidc.clientId: The audience that a token must have.
oidc.usernameClaim: The claim that names the user; by default sub.
oidc.usernamePrefix: What Kubernetes puts before that name.
oidc.groupsClaim: The claim that lists the user's groups.
oidc.groupsPrefix: What Kubernetes puts before each group's name.
oidc.requiredClaims: Claims that a token must have, with their values.
identityProviderConfigName: The configuration's name.
arn: Its ARN.
status: Its state.
