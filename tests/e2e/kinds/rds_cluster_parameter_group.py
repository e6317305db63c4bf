from e2e.kinds._rds import parameter_group_entry

KIND = "ClusterParameterGroup.rds.aws.upbound.io"


def entry(aws):
    return parameter_group_entry(aws, "DBClusterParameterGroup", "aws_rds_cluster_parameter_group")
