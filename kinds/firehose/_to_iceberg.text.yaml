catalogArn: The Glue catalog that has the tables.
appendOnly: Records are only ever added, which lets Firehose scale further.
destinationTableConfiguration: Settings for single tables.
destinationTableConfiguration.databaseName: The database.
destinationTableConfiguration.tableName: The table.
destinationTableConfiguration.uniqueKeys: The columns by which a row is updated or deleted.
destinationTableConfiguration.s3ErrorOutputPrefix: The prefix for its records that have failed.
