name: The query's name, in which slashes make folders.
queryString: The query.
logGroupNames: The log groups that it searches.
queryDefinitionId: Its id.
arn: Its ARN.
