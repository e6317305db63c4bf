# What a repository has, and a template gives to repositories.
checks:
  - if: want.imageTagMutabilityExclusionFilter and want.imageTagMutability = MUTABLE|IMMUTABLE
    refuse: imageTagMutabilityExclusionFilter needs an imageTagMutability that ends in _WITH_EXCLUSION
  - { if: "#want.encryptionConfiguration > 1", refuse: encryptionConfiguration takes one item }
needed: [imageTagMutabilityExclusionFilter.filter, imageTagMutabilityExclusionFilter.filterType]
unordered: [imageTagMutabilityExclusionFilter]
enum: [imageTagMutability, encryptionConfiguration.encryptionType]
unset:
  clear: [imageTagMutability, imageTagMutabilityExclusionFilter, encryptionConfiguration]
  aws: [encryptionConfiguration.kmsKey]
fields:
  imageTagMutability: { cleared: MUTABLE }
  imageTagMutabilityExclusionFilter: { leftoverIf: want.imageTagMutability = MUTABLE|IMMUTABLE }
  encryptionConfiguration: { cleared: [{ encryptionType: AES256 }], write: write_encryption }
  encryptionConfiguration.encryptionType: { cleared: AES256 }
  encryptionConfiguration.kmsKey: { same: same_kms_key }
