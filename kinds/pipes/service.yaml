borrows: cloudwatchevents
transient:
  - ConflictException: being
  - ValidationException: assume
