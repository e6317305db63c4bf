tableName: The table. It can have one such stream at a time.
streamArn: The stream, in the same account and region.
approximateCreationDateTimePrecision: How exactly a record tells the time of its change.
