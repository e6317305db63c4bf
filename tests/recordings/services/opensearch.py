from recordings.sources import Source, listed, summaries

SOURCES = [
    Source(
        "Domain.opensearch",
        "opensearch",
        "DescribeDomain",
        "DomainStatus",
        "[ARN, DomainName]",
        {
            "ListDomainNames": summaries("DomainNames", DomainName="DomainName"),
            "DescribeDomains": listed("DomainStatusList"),
        },
    ),
]
