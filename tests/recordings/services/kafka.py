from recordings.sources import Source


def first_version(items: list[dict], _: dict) -> dict:
    """ListClusters has at the top what ListClustersV2 has under Provisioned."""
    return {"ClusterInfoList": [item | item["Provisioned"] for item in items]}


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
