from e2e.kinds import Entry, Terraform
from e2e.kinds._ec2 import make_subnet, make_table, make_vpc, members, reader
from rig.inventory import associations

KIND = "RouteTableAssociation.ec2.aws.upbound.io"


def entry(aws):
    ec2 = aws.client("ec2")
    vpc = make_vpc(ec2)

    def items():
        return list(associations(ec2.describe_route_tables()["RouteTables"]).values())

    return Entry(
        terraform=Terraform(import_id="{subnetId}/{routeTableId}"),
        spec={"routeTableId": make_table(ec2, vpc), "subnetId": make_subnet(ec2, vpc)},
        **reader(items, "RouteTableAssociationId", lambda item: members(item, "routeTableId", "subnetId")),
        create="AssociateRouteTable",
        delete="DisassociateRouteTable",
        remove=lambda name: ec2.disassociate_route_table(AssociationId=name),
        changes=[{"routeTableId": make_table(ec2, vpc)}],
        immutable={"subnetId": make_subnet(ec2, vpc, "10.0.2.0/24")},
        replaced=True,
    )
