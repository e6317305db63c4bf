dbInstanceIdentifier: The instance's identifier.
