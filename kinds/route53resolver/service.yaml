transient:
  - ResourceUnavailableException
