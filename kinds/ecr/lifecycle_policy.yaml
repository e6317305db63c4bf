kind: LifecyclePolicy
about: The rules by which a repository's images expire, which replace any that it has. The external name is the
  repository's name.
like: policy
identity: { form: "{repository}" }
this: { repositoryName: "{key.repository}" }
gone: &gone [LifecyclePolicyNotFoundException, RepositoryNotFoundException]
create: PutLifecyclePolicy
read: GetLifecyclePolicy
import: { under: Repository, call: GetLifecyclePolicy, with: { repositoryName: "{id}" }, at: repositoryName,
    gone: *gone }
delete: DeleteLifecyclePolicy
update: { PutLifecyclePolicy: [policy] }
onChange: { fields: policy, destroys: Images that the new rules expire are deleted }
fields:
  repository: { member: repositoryName }
  policy: { member: lifecyclePolicyText, normal: normal_lifecycle }
