from recordings.sources import Source, parents, summaries


def _described(kind: str, noun: str, listing: str, name: str, arn: str, ignored: str = "`false`") -> Source:
    listings = {f"List{listing}": summaries(listing, **{name: name})}
    return Source(f"{kind}.cloudwatchevents", "events", f"Describe{noun}", "", f"[{name}, {arn}]", listings, ignored)


_BUSES = {"ListEventBuses": parents("EventBuses", "EventBusName", lambda name: {"Name": name})}

SOURCES = [
    _described(
        "APIDestination", "ApiDestination", "ApiDestinations", "Name", "ApiDestinationArn", "!ApiDestinationArn"
    ),
    _described("Archive", "Archive", "Archives", "ArchiveName", "ArchiveArn", "!ArchiveName"),
    _described(
        "Bus", "EventBus", "EventBuses", "Name", "Arn", "Name == 'default' || !contains(Arn || '', ':event-bus/')"
    ),
    _described("Connection", "Connection", "Connections", "Name", "ConnectionArn", "!AuthParameters"),
    Source(
        "Rule.cloudwatchevents", "events", "ListRules", "Rules[]", "[Name, Arn]", _BUSES, "ManagedBy || !EventBusName"
    ),
]
