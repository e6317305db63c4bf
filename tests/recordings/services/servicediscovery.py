from recordings.departures import INCOMPLETE, NOT_PRINTED, Departure
from recordings.sources import Source

SOURCES = [
    Source(
        "HTTPNamespace.servicediscovery PrivateDNSNamespace.servicediscovery PublicDNSNamespace.servicediscovery",
        "servicediscovery",
        "ListNamespaces",
        "Namespaces[]",
        "[Id, Arn]",
    ),
]

DEPARTURES = [Departure("HTTPNamespace.servicediscovery", NOT_PRINTED, INCOMPLETE, "made-up ids", "_namespace$")]
