from e2e.kinds._rds import parameter_group_entry

KIND = "ParameterGroup.rds.aws.upbound.io"


def entry(aws):
    return parameter_group_entry(aws, "DBParameterGroup", "aws_db_parameter_group")
