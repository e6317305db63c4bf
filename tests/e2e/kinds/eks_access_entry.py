from e2e.kinds import Entry, Terraform
from e2e.kinds._eks import HERE, listed, make_cluster, make_role, reader, untag

KIND = "AccessEntry.eks.aws.upbound.io"


def named(name):
    return HERE | {"principalArn": name.partition(":")[2]}


def entry(aws):
    eks = aws.client("eks")
    make_cluster(aws)
    make_cluster(aws, "without-entries", "CONFIG_MAP")
    read = reader(
        lambda name: eks.describe_access_entry(**named(name))["accessEntry"],
        lambda item: {"userName": item["username"]},
    )
    return Entry(
        terraform=Terraform(type="aws_eks_access_entry"),
        spec=HERE | {"principalArn": make_role(aws, "admins"), "kubernetesGroups": ["a", "b"]},
        read=read,
        count=lambda: len(listed(eks, "list_access_entries", "accessEntries", **HERE)),
        create="CreateAccessEntry",
        delete="DeleteAccessEntry",
        remove=lambda name: eks.delete_access_entry(**named(name)),
        changes=[{"userName": "admin"}, {"kubernetesGroups": []}, {"kubernetesGroups": ["b"]}],
        drifts=[
            lambda name: eks.update_access_entry(kubernetesGroups=["c"], **named(name)),
            untag(eks, read, "accessEntryArn"),
        ],
        immutable={"principalArn": make_role(aws, "others")},
        replaced=True,
    )
