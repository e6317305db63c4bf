from recordings.departures import INCOMPLETE, NOT_PRINTED, Departure
from recordings.sources import Source, listed, parents


def _services(items: list[dict], params: dict) -> dict:
    return {
        "serviceArns": [item["serviceArn"] for item in items if item["clusterArn"].endswith(f"/{params['cluster']}")]
    }


def _definitions(items: list[dict], _: dict) -> dict:
    return {"taskDefinitionArns": [item["taskDefinition"]["taskDefinitionArn"] for item in items]}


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
    Source(
        "Cluster.ecs",
        "ecs",
        "DescribeClusters",
        "clusters[]",
        "[clusterName, clusterArn]",
        {"ListClusters": listed("clusterArns", "clusterArn")},
        "status != 'ACTIVE'",
    ),
    Source(
        "TaskDefinition.ecs",
        "ecs",
        "DescribeTaskDefinition",
        "",
        "[taskDefinition.taskDefinitionArn]",
        {"ListTaskDefinitions": _definitions},
        "taskDefinition.status != 'ACTIVE'",
    ),
]

DEPARTURES = [
    Departure("Cluster.ecs", NOT_PRINTED, INCOMPLETE, "its ARN was edited to another name", "exec_cw_logging"),
]
