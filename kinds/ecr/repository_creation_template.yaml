kind: RepositoryCreationTemplate
about: The settings of the repositories that ECR makes by itself under a prefix. The external name is the prefix.
like: [association, repository_settings]
identity: { form: "{prefix}", canonical: canonical_prefix }
namedBy: "{id}"
create: CreateRepositoryCreationTemplate
read: { call: DescribeRepositoryCreationTemplates, pick: pick_by_prefix }
import: { at: prefix }
delete: { call: DeleteRepositoryCreationTemplate, with: &template { prefix: "{raw.prefix|id}" },
    gone: TemplateNotFoundException }
update:
  # Tags and KMS need the role, so they come and go in one call with it.
  UpdateRepositoryCreationTemplate: { with: *template, together: true, changedOnly: true,
      fields: [customRoleArn, appliedFor, description, encryptionConfiguration, repositoryPolicy, lifecyclePolicy,
        resourceTags] }
  mutability: { call: UpdateRepositoryCreationTemplate, with: *template, shape: shape_mutability, together: true,
      fields: [imageTagMutability, imageTagMutabilityExclusionFilter] }
rights: [iam:PassRole@ecr.amazonaws.com, PutLifecyclePolicy, SetRepositoryPolicy]
zeroIsUnset: [encryptionConfiguration]
enum: [appliedFor]
unset: { clear: [description, customRoleArn, repositoryPolicy, lifecyclePolicy, resourceTags] }
fields:
  prefix: { text: "{id}" }
  imageTagMutability: { otherwise: MUTABLE }
  encryptionConfiguration: { otherwise: [{ encryptionType: AES256 }] }
  repositoryPolicy: { format: check_removable_document, normal: normal_document }
  lifecyclePolicy: { format: check_removable_document, normal: normal_lifecycle }
  resourceTags: { write: write_pairs }
  registryId: { text: "{checkedAccount?}" }
