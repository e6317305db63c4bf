like: destination
needed: [hecEndpoint]
enum: [hecEndpointType]
unset: { clear: [hecEndpointType, hecAcknowledgmentTimeout] }
fields:
  s3BackupMode: { otherwise: FailedEventsOnly }
  hecEndpointType: { otherwise: Raw }
  hecAcknowledgmentTimeout: { member: HECAcknowledgmentTimeoutInSeconds, otherwise: 180 }
  bufferingInterval: { otherwise: 60 }
  retryDuration: { otherwise: 3600 }
