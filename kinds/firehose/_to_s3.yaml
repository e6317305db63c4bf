like: [destination, bucket]
immutable: [dynamicPartitioningConfiguration.enabled]
unset: { clear: [customTimeZone, fileExtension, dataFormatConversionConfiguration, dynamicPartitioningConfiguration] }
fields:
  s3BackupMode: { otherwise: Disabled }
  customTimeZone: { otherwise: UTC }
  dataFormatConversionConfiguration: { like: conversion, cleared: { enabled: false } }
  dynamicPartitioningConfiguration.retryDuration: { member: RetryOptions.DurationInSeconds, cleared: 300 }
