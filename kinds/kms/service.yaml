errors: [AccessDeniedException]
transient:
  - NotFoundException
  - MalformedPolicyDocumentException
  - InvalidArnException
