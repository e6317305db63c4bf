providerName: Its name in the pool. A social provider's name is its type.
providerType: SAML, OIDC, Google, Facebook, LoginWithAmazon or SignInWithApple.
providerDetails: Its settings, by AWS's names. The status leaves out client_secret and private_key.
attributeMapping: For each of the pool's attributes, the provider's claim that fills it.
idpIdentifiers: Other names that a sign-in request may pick it by, such as email domains.
