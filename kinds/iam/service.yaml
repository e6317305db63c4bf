global: true
caseless: true
transient:
  - NoSuchEntity
  - EntityTemporarilyUnmodifiable
  - MalformedPolicyDocument: Invalid principal in policy
  - DeleteConflict: currently in use by arn
