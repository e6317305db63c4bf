from recordings.departures import INCOMPLETE, Departure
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

DEPARTURES = [
    Departure("Broker.mq", "is a required parameter", INCOMPLETE, "it was cut down", "^test_mq_message_broker_kms_"),
]
