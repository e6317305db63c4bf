tableName: The table.
indexName: One of its global secondary indexes, to watch in place of the table.
mode: Whether all keys are reported, or only throttled ones.
