customTimeZone: The zone of the times in keys. By default UTC.
fileExtension: What the keys end in, from the dot on.
dataFormatConversionConfiguration: Converts JSON records to ORC or Parquet. It needs a bufferingSize of 64 or more.
dynamicPartitioningConfiguration: Makes prefixes from the records' contents.
dynamicPartitioningConfiguration.enabled: Whether it does.
dynamicPartitioningConfiguration.retryDuration: The seconds for which a failed delivery is tried again.
