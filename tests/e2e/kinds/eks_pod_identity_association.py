from e2e.kinds import Entry, Terraform
from e2e.kinds._eks import HERE, listed, make_cluster, make_role, reader, untag

KIND = "PodIdentityAssociation.eks.aws.upbound.io"


def entry(aws):
    eks, role, other = aws.client("eks"), make_role(aws, "pods"), make_role(aws, "other")
    make_cluster(aws)
    read = reader(
        lambda name: eks.describe_pod_identity_association(associationId=name, **HERE)["association"],
        lambda item: {"targetRoleArn": item.get("targetRoleArn", "")},
    )
    return Entry(
        terraform=Terraform(type="aws_eks_pod_identity_association", import_id="{clusterName},{id}"),
        spec=HERE | {"namespace": "web", "serviceAccount": "front", "roleArn": role},
        read=read,
        count=lambda: len(listed(eks, "list_pod_identity_associations", "associations", **HERE)),
        create="CreatePodIdentityAssociation",
        delete="DeletePodIdentityAssociation",
        remove=lambda name: eks.delete_pod_identity_association(associationId=name, **HERE),
        changes=[{"roleArn": other, "targetRoleArn": role, "disableSessionTags": True}, {"targetRoleArn": ""}],
        drifts=[
            lambda name: eks.update_pod_identity_association(associationId=name, roleArn=role, **HERE),
            untag(eks, read, "associationArn"),
        ],
        immutable={"serviceAccount": "back"},
        replaced=True,
        import_fields=["clusterName"],
    )
