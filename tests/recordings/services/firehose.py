from recordings.departures import INCOMPLETE, NOT_PRINTED, Departure
from recordings.sources import Source, listed

SOURCES = [
    Source(
        "DeliveryStream.firehose",
        "firehose",
        "DescribeDeliveryStream",
        "DeliveryStreamDescription",
        "[DeliveryStreamARN, DeliveryStreamName]",
        {"ListDeliveryStreams": listed("DeliveryStreamNames", "DeliveryStreamName")},
    ),
]

DEPARTURES = [
    Departure("DeliveryStream.firehose", NOT_PRINTED, INCOMPLETE, "a made-up account", "_encrypt_s3_destination$")
]
