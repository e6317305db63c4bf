samlMetadataDocument: The XML that the identity provider issues, with its name and keys.
arn: The provider's ARN.
samlProviderUuid: The id that IAM gave the provider.
validUntil: When the metadata expires.
