primaryKeyArn: The ARN of the multi-Region key, in another region.
keyUsage: What it can do, as the primary has it.
