from recordings.departures import INCOMPLETE, Departure
from recordings.sources import Source, listed, parents


def _in_cluster(kind: str, noun: str, path: str, name: str, member: str = "") -> Source:
    def children(items: list[dict], params: dict) -> dict:
        return {member or f"{path}s": [item[name] for item in items if item["clusterName"] == params["clusterName"]]}

    listings = {"ListClusters": parents("clusters", "clusterName"), f"List{noun}s": children}
    return Source(f"{kind}.eks", "eks", f"Describe{noun}", path, f"[{name}]", listings)


SOURCES = [
    Source("Cluster.eks", "eks", "DescribeCluster", "cluster", "[name]", {"ListClusters": listed("clusters", "name")}),
    _in_cluster("NodeGroup", "Nodegroup", "nodegroup", "nodegroupName"),
    _in_cluster("Addon", "Addon", "addon", "addonName"),
    _in_cluster("FargateProfile", "FargateProfile", "fargateProfile", "fargateProfileName", "fargateProfileNames"),
]

DEPARTURES = [
    Departure("Addon.eks", "DescribePodIdentityAssociation is incomplete", INCOMPLETE, "that was not recorded"),
]
