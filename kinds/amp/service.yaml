transient:
  - ConflictException
