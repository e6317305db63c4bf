group: The group's name.
policyArn: The ARN of the policy, which may be one of AWS's own.
