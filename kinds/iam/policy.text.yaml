policy: The policy document, as JSON. It is compared by meaning. A change adds a default version, and drops the oldest
  if there are five.
description: What the policy is for.
path: What stands before the name in the ARN; by default /.
delayAfterPolicyCreationInMs: How many milliseconds a new policy waits, at least, before it is Ready.
arn: The policy's ARN.
policyId: The id that IAM gave the policy.
attachmentCount: How many users, groups and roles it is attached to.
id: The policy's ARN.
