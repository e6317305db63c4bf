arn: The key's ARN.
keyId: The key's id.
description: What the key is for.
keyUsage: What it can do, such as SIGN_VERIFY; by default ENCRYPT_DECRYPT.
multiRegion: Whether it can have replicas in other regions.
policy: The key policy, as JSON. It is compared by meaning.
bypassPolicyLockoutSafetyCheck: Lets KMS accept a policy that shuts trimtab out, after which the key may be beyond
  anybody's control.
deletionWindowInDays: How long a deleted key can still be restored, from 7 to 30 days; by default 30.
