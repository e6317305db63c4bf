errors: [AccessDeniedException]
transient:
  - MalformedPolicyDocumentException: unsupported principal
  - InvalidRequestException: already scheduled for deletion
  - AccessDeniedException: cannot invoke the specified Lambda function
