from recordings.sources import Source, parents


def _services(items: list[dict], params: dict) -> dict:
    return {
        "serviceArns": [item["serviceArn"] for item in items if item["clusterArn"].endswith(f"/{params['cluster']}")]
    }


SOURCES = [
    Source(
        "Service.ecs",
        "ecs",
        "DescribeServices",
        "services[]",
        "[serviceName, serviceArn]",
        {"ListClusters": parents("clusterArns", "clusterArn"), "ListServices": _services},
        "status != 'ACTIVE'",
    ),
]
