dbInstanceIdentifier: The identifier of the instance to take it of.
