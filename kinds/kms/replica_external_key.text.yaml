primaryKeyArn: The ARN of the multi-Region ExternalKey, in another region.
