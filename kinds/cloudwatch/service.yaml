iam: cloudwatch
# What CloudWatch's reference calls ValidationError is ValidationException in JSON.
transient:
  - ConcurrentModificationException
  - Validation*: in the alarm rule do not exist
  - Validation*: composite alarm(s) depending on it
