prefix: What the repositories' names start with, or ROOT for all that no other template has.
appliedFor: The occasions on which ECR uses the template.
description: A note on the template.
customRoleArn: The role with which ECR makes the repositories. It needs one for resourceTags and for KMS.
repositoryPolicy: Their access policy, as JSON. It is compared by meaning.
lifecyclePolicy: The rules by which their images expire, as JSON.
resourceTags: Their tags.
registryId: The account whose registry has the template.
