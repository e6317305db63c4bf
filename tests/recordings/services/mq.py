from recordings.sources import Source, summaries

SOURCES = [
    Source(
        "Broker.mq",
        "mq",
        "DescribeBroker",
        "",
        "[BrokerId, BrokerArn]",
        {"ListBrokers": summaries("BrokerSummaries", BrokerId="BrokerId")},
    ),
]
