iam: cloudwatch
transient:
  - ConcurrentModificationException
  - ValidationError: in the alarm rule do not exist
  - ValidationError: composite alarm(s) depending on it
