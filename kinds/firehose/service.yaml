# Firehose tries a role at once, before IAM may have spread it.
transient:
  - InvalidArgumentException: Access was denied
  - InvalidArgumentException: is not authorized to
  - InvalidArgumentException: role specified in VpcConfiguration
  - InvalidArgumentException: Verify that the IAM role has access
  - InvalidArgumentException: unable to assume role
