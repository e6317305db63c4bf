imageTagMutability: Whether an image tag can be moved to another image.
imageTagMutabilityExclusionFilter: The image tags for which the opposite holds.
imageTagMutabilityExclusionFilter.filter: A pattern of image tags, in which * is a wildcard.
imageTagMutabilityExclusionFilter.filterType: WILDCARD.
encryptionConfiguration: How images are encrypted, as a list of one.
encryptionConfiguration.encryptionType: By default AES256.
encryptionConfiguration.kmsKey: The KMS key; by default AWS's own.
