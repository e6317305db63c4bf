from recordings.sources import Source


def first_version(items: list[dict], _: dict) -> dict:
    """ListClusters has at the top what ListClustersV2 has under Provisioned."""
    spread = (item | item["Provisioned"] for item in items)
    return {
        "ClusterInfoList": [
            {k: v for k, v in each.items() if k not in ("Provisioned", "ClusterType")} for each in spread
        ]
    }


SOURCES = [
    Source(
        "Cluster.kafka",
        "kafka",
        "ListClustersV2",
        "ClusterInfoList[]",
        "[ClusterArn]",
        {"ListClusters": first_version},
        ignored="ClusterType == 'SERVERLESS'",
    ),
    Source(
        "ServerlessCluster.kafka",
        "kafka",
        "ListClustersV2",
        "ClusterInfoList[]",
        "[ClusterArn]",
        ignored="ClusterType != 'SERVERLESS'",
    ),
]
