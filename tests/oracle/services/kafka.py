from oracle.reasons import FILLED
from oracle.terraform import Terraform

KINDS = {
    "Cluster.kafka": Terraform(type="aws_msk_cluster"),
    "ClusterPolicy.kafka": Terraform(type="aws_msk_cluster_policy"),
    "Configuration.kafka": Terraform(type="aws_msk_configuration"),
    "Replicator.kafka": Terraform(type="aws_msk_replicator"),
    "ScramSecretAssociation.kafka": Terraform(type="aws_msk_scram_secret_association"),
    "ServerlessCluster.kafka": Terraform(type="aws_msk_serverless_cluster"),
    "SingleScramSecretAssociation.kafka": Terraform(type="aws_msk_single_scram_secret_association"),
    "VPCConnection.kafka": Terraform(type="aws_msk_vpc_connection"),
}

DEPARTURES = {
    "Cluster.kafka": {"*.azDistribution *.volumeSize": FILLED, "*.volumeThroughput": "It goes when its switch does"},
    "Replicator.kafka": {"*.securityGroupsIds *.startingPosition.type *.topicNameConfiguration.type": FILLED},
}
