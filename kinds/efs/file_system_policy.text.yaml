fileSystemId: The file system that the policy guards.
policy: The policy, as JSON. It is compared by meaning, and the Id, Sid and Resource that EFS fills in are no difference.
bypassPolicyLockoutSafetyCheck: Accepts a policy that would keep trimtab from ever changing it again.
