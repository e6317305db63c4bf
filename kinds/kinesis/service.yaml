# Kinesis throttles with this code, and also refuses a sixth create at a time with it.
transient:
  - LimitExceededException: Rate exceeded
  - LimitExceededException: concurrently
  - ResourceInUseException: not ACTIVE
