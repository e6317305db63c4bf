from e2e.kinds import Entry, Terraform
from e2e.kinds._elbv2 import make_network
from e2e.kinds._rds import group_reader

KIND = "SubnetGroup.rds.aws.upbound.io"


def view(item):
    subnets = [subnet["SubnetIdentifier"] for subnet in item["Subnets"]]
    return {"description": item["DBSubnetGroupDescription"], "subnetIds": subnets}


def entry(aws):
    rds, (_, subnets) = aws.client("rds"), make_network(aws.client("ec2"))
    return Entry(
        spec={"description": "Private", "subnetIds": subnets[:2]},
        **group_reader(rds, lambda: rds.describe_db_subnet_groups()["DBSubnetGroups"], "DBSubnetGroup", view),
        create="CreateDBSubnetGroup",
        delete="DeleteDBSubnetGroup",
        remove=lambda name: rds.delete_db_subnet_group(DBSubnetGroupName=name),
        changes=[{"description": "Databases"}, {"subnetIds": subnets[1:]}],
        drifts=[lambda name: rds.modify_db_subnet_group(DBSubnetGroupName=name, SubnetIds=subnets)],
        terraform=Terraform(type="aws_db_subnet_group", named_by="name"),
    )
