registryId: The account whose registry it is.
