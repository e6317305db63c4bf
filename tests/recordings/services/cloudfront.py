from recordings.sources import Source, by_name, summaries


def _distributions(items: list[dict], params: dict) -> dict:
    return {"DistributionList": {"Quantity": len(items)} | summaries("Items", Id="Id", ARN="ARN")(items, params)}


SOURCES = [
    Source(
        "Distribution.cloudfront",
        "cloudfront",
        "UpdateDistribution",
        "Distribution",
        "[Id, ARN]",
        {"ListDistributions": _distributions, "GetDistribution": by_name("Distribution", "Id")},
        "!(DistributionConfig.Origins) || Id == 'EDIST1'",  # written by hand
    ),
]
