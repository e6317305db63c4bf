kind: RegistryPolicy
about: The access policy of a region's registry, which replaces any that it has. The external name is the account's id.
like: [policy, registry]
gone: RegistryPolicyNotFoundException
create: PutRegistryPolicy
read: GetRegistryPolicy
delete: DeleteRegistryPolicy
update: { PutRegistryPolicy: [policy] }
fields:
  policy: { member: policyText }
