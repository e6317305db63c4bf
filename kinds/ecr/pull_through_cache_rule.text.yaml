ecrRepositoryPrefix: What the names of the caching repositories start with, or ROOT for all that no other rule has.
upstreamRegistryUrl: The host of the registry that is cached, such as public.ecr.aws.
upstreamRepositoryPrefix: What takes the prefix's place in that registry; by default ROOT, which is nothing.
credentialArn: The secret in Secrets Manager with which ECR signs in there.
customRoleArn: The role that ECR assumes to read another account's ECR.
registryId: The account whose registry has the rule.
