# How a dashboard's export is encrypted.
needed: [sseKms.keyId]
oneOf: { key: [sseS3, sseKms] }
fields:
  sseS3: { member: SSE-S3, listOfOne: true, mayBeEmpty: true }
  sseKms: { member: SSE-KMS }
