ownerId: The account whose options to take, where another's are visible too.
