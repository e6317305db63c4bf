clusterJdbcurl: The database's JDBC URL.
username: The user who loads the data.
passwordSecretRef: The key of a Secret that has that user's password.
dataTableName: The table.
dataTableColumns: Its columns, with commas between.
copyOptions: Options for the COPY command.
