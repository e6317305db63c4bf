OUTSIDE = {
    "ecr/*/lifecyclepolicy": "It names a repository that it does not make",
    "ecr/*/repositorypolicy": "It names a repository that it does not make",
}
