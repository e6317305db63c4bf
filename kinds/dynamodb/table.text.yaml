hashKey: The attribute that items are partitioned by.
rangeKey: The attribute that they are sorted by.
attribute: The types of the attributes that are keys of the table or of an index.
attribute.name: The attribute.
attribute.type: String, number or binary.
localSecondaryIndex: Other orders within a partition.
localSecondaryIndex.name: The index's name.
localSecondaryIndex.rangeKey: The attribute that it sorts by.
localSecondaryIndex.projectionType: Which attributes it holds.
localSecondaryIndex.nonKeyAttributes: "With INCLUDE: those that it holds beside the keys."
deletionProtectionEnabled: Makes AWS refuse to delete the table.
billingMode: How it is paid for; by default PROVISIONED.
readCapacity: Read units, if it is provisioned.
writeCapacity: Write units, if it is provisioned.
onDemandThroughput: Its limits, if it is billed on demand.
onDemandThroughput.maxReadRequestUnits: The most read units a second; -1 for no limit.
onDemandThroughput.maxWriteRequestUnits: The most write units a second; -1 for no limit.
warmThroughput: The load that it is kept ready for.
warmThroughput.readUnitsPerSecond: Reads that it can take at once, at least.
warmThroughput.writeUnitsPerSecond: Writes that it can take at once, at least.
tableClass: Trades the price of storage against that of requests.
streamEnabled: Keeps a stream of the changes to items.
streamViewType: What the stream holds of each. A change starts a new stream.
serverSideEncryption: Which key encrypts it.
serverSideEncryption.enabled: Encrypts with a key in the account's KMS, and not with one that AWS owns.
serverSideEncryption.kmsKeyArn: The key; by default alias/aws/dynamodb.
pointInTimeRecovery: Its continuous backups.
pointInTimeRecovery.enabled: Keeps continuous backups.
pointInTimeRecovery.recoveryPeriodInDays: How far back they reach, from 1 to 35.
ttl: Lets items expire.
ttl.enabled: Has AWS delete the items that have expired.
ttl.attributeName: The attribute that holds an item's time of expiry.
globalSecondaryIndex: Indexes with keys of their own. If this is set, others are deleted.
globalSecondaryIndex.name: The index's name.
globalSecondaryIndex.rangeKey: The attribute that it sorts by.
globalSecondaryIndex.projectionType: Which attributes it holds.
globalSecondaryIndex.nonKeyAttributes: "With INCLUDE: those that it holds beside the keys."
globalSecondaryIndex.hashKey: The attribute that it partitions by.
globalSecondaryIndex.keySchema: "In place of hashKey and rangeKey: keys of several attributes."
globalSecondaryIndex.keySchema.attributeName: One of the table's attributes.
globalSecondaryIndex.keySchema.keyType: Its part in the key.
globalSecondaryIndex.readCapacity: Read units, if the table is provisioned.
globalSecondaryIndex.writeCapacity: Write units, if the table is provisioned.
globalSecondaryIndex.onDemandThroughput: Its limits, if the table is billed on demand.
globalSecondaryIndex.onDemandThroughput.maxReadRequestUnits: The most read units a second; -1 for no limit.
globalSecondaryIndex.onDemandThroughput.maxWriteRequestUnits: The most write units a second; -1 for no limit.
globalSecondaryIndex.warmThroughput: The load that it is kept ready for.
globalSecondaryIndex.warmThroughput.readUnitsPerSecond: Reads that it can take at once, at least.
globalSecondaryIndex.warmThroughput.writeUnitsPerSecond: Writes that it can take at once, at least.
replica: Copies in other regions. If this lists any, others are deleted.
replica.regionName: Where the copy is.
replica.consistencyMode: The same for every replica, and fixed with the first.
replica.kmsKeyArn: The key that encrypts it, in its own region.
replica.deletionProtectionEnabled: Makes AWS refuse to remove it.
replica.pointInTimeRecovery: Keeps continuous backups of it.
replica.propagateTags: Copies the table's tags to it. None is removed.
replica.arn: Its ARN.
replica.streamArn: The ARN of its stream.
replica.streamLabel: When that stream began.
globalTableWitness: A region that votes and holds no copy, beside one replica whose consistencyMode is STRONG.
globalTableWitness.regionName: Where the witness is.
importTable: Makes the table from files in S3.
importTable.inputCompressionType: How the files are compressed.
importTable.inputFormat: Their format.
importTable.inputFormatOptions: Its details.
importTable.inputFormatOptions.csv: For CSV files.
importTable.inputFormatOptions.csv.delimiter: What divides values.
importTable.inputFormatOptions.csv.headerList: The columns' names.
importTable.s3BucketSource: Where they are.
importTable.s3BucketSource.bucket: The bucket.
importTable.s3BucketSource.bucketOwner: Its account.
importTable.s3BucketSource.keyPrefix: What the files' keys start with.
restoreBackupArn: Makes the table from this backup.
restoreSourceName: Or from this table's continuous backups.
restoreSourceTableArn: The same, for a table in any region.
restoreDateTime: The moment to restore, in RFC 3339.
restoreToLatestTime: Restores the latest moment.
arn: The table's ARN.
streamArn: The ARN of its latest stream.
streamLabel: When that stream began.
