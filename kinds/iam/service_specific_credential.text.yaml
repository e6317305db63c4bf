serviceName: The service, such as codecommit.amazonaws.com or bedrock.amazonaws.com.
userName: The user's name.
credentialAgeDays: The days until it expires, for a service that has API keys. By default it never does.
serviceSpecificCredentialId: The id that IAM gave the credential.
serviceUserName: The name to sign in to the service with.
serviceCredentialAlias: The public part of an API key.
createDate: When it was made.
expirationDate: When it expires.
