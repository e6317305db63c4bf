policyDocument: The policy, as JSON. It is compared by meaning.
resourceArn: The one log group that it is for. AWS then knows it by that group, and not by its name.
policyScope: ACCOUNT, or RESOURCE for the policy of one group.
revisionId: The version of a group's policy.
