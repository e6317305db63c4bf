configId: The dashboard's name.
storageLensConfiguration: What the dashboard covers.
storageLensConfiguration.enabled: Whether it gathers metrics.
storageLensConfiguration.accountLevel: The metrics for each account.
storageLensConfiguration.accountLevel.bucketLevel: The metrics for each bucket.
storageLensConfiguration.include: Only these buckets and regions.
storageLensConfiguration.exclude: All but these buckets and regions.
storageLensConfiguration.dataExport: Where the metrics go each day.
storageLensConfiguration.expandedPrefixesDataExport: Where the metrics of every prefix go.
storageLensConfiguration.awsOrg: Covers a whole organisation.
storageLensConfiguration.awsOrg.arn: The organisation's ARN.
storageLensConfiguration.prefixDelimiter: The character that parts prefixes in the expanded export.
arn: Its ARN.
