repository: The repository's name.
policy: The rules, as JSON. Their order and layout make no difference.
registryId: The account whose registry holds the repository.
