domainName: The domain's name. It needs fine-grained access control.
samlOptions: The setting. Removing it turns SAML off.
samlOptions.enabled: Whether SAML is on, as it is by default.
samlOptions.idp: The identity provider.
samlOptions.idp.entityId: Its entity id.
samlOptions.idp.metadataContent: Its metadata, as XML.
samlOptions.masterBackendRole: A role at the provider whose holders get every right. AWS does not return it.
samlOptions.masterUserNameSecretRef: The name of a user at the provider who gets every right.
samlOptions.rolesKey: The attribute of an assertion that has the roles.
samlOptions.subjectKey: The attribute that has the user's name, in place of NameID.
samlOptions.sessionTimeoutMinutes: How long a session lasts; by default 60.
