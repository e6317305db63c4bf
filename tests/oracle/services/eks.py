from oracle.reasons import FILLED, NONE, ORIGIN
from oracle.terraform import Terraform

KINDS = {
    "Capability.eks": Terraform(
        import_id="{clusterName},{capabilityName}", external_name="{cluster_name},{capability_name}"
    ),
    "Cluster.eks": Terraform(
        named_by="name",
        unread=["bootstrap_self_managed_addons"],
        adjust_import=lambda arguments: arguments["access_config"][0].update(
            bootstrap_cluster_creator_admin_permissions=True
        ),
    ),
    "ClusterAuth.eks": Terraform(absent="It is no resource"),
    "FargateProfile.eks": Terraform(named_by="fargate_profile_name"),
    "IdentityProviderConfig.eks": Terraform(
        external_name="example", adjust=lambda given: given["oidc"][0].update(identity_provider_config_name="example")
    ),
    "NodeGroup.eks": Terraform(named_by="node_group_name"),
    "PodIdentityAssociation.eks": Terraform(import_id="{clusterName},{id}"),
}

DEPARTURES = {
    "AccessEntry.eks": {"kubernetesGroups": NONE},
    "Addon.eks": {"configurationValues": NONE},
    "Cluster.eks": {
        "accessConfig.bootstrap* bootstrapSelfManagedAddons": ORIGIN,
        "computeConfig.nodeRoleArn": "AWS keeps it for as long as there are node pools",
    },
    "FargateProfile.eks": {"subnetIds": FILLED},
    "NodeGroup.eks": {"updateConfig.*": FILLED},
}
