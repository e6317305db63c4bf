like: destination
needed: [clusterJdbcurl, dataTableName]
under: { CopyCommand: [dataTableName, dataTableColumns, copyOptions] }
unset: { clear: [dataTableColumns, copyOptions], aws: [username] }
fields:
  s3BackupMode: { otherwise: Disabled }
  retryDuration: { otherwise: 3600 }
