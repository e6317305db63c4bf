resourceArn: The web ACL.
logDestinationConfigs: The ARN of one log group, bucket or Firehose stream, whose name starts with aws-waf-logs-.
redactedFields: Parts of a request that the log hides, one in each item.
redactedFields.method: The method. It is empty.
redactedFields.queryString: The query. It is empty.
redactedFields.uriPath: The path. It is empty.
redactedFields.singleHeader: A header.
redactedFields.singleHeader.name: Its name, in any case.
loggingFilter: Which requests are logged. By default, all.
loggingFilter.defaultBehavior: KEEP or DROP, for a request that no filter matches.
loggingFilter.filter: The filters.
loggingFilter.filter.behavior: KEEP or DROP, for a request that this one matches.
loggingFilter.filter.requirement: Whether all of its conditions must hold, or any.
loggingFilter.filter.condition: Each has an action or a label.
