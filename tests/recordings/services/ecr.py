from recordings.sources import Source, summaries


def _repository_setting(kind: str) -> Source:
    listings = {"DescribeRepositories": summaries("repositories", repositoryName="repositoryName")}
    return Source(f"{kind}.ecr", "ecr", f"Get{kind}", "", "[repositoryName]", listings)


SOURCES = [
    Source("Repository.ecr", "ecr", "DescribeRepositories", "repositories[]", "[repositoryName, repositoryArn]"),
    _repository_setting("LifecyclePolicy"),
    _repository_setting("RepositoryPolicy"),
]
