from e2e.kinds import Entry, Terraform
from e2e.kinds._ec2 import main_association, make_table, make_vpc, members, reader

KIND = "MainRouteTableAssociation.ec2.aws.upbound.io"


def entry(aws):
    ec2 = aws.client("ec2")
    vpc = make_vpc(ec2)
    original = main_association(ec2, vpc)["RouteTableId"]

    def items():
        return [item for item in [main_association(ec2, vpc)] if item["RouteTableId"] != original]

    # One action makes, changes and deletes it, so test_main_route_table.py has the change.
    return Entry(
        terraform=Terraform(absent="Terraform cannot import it"),
        spec={"vpcId": vpc, "routeTableId": make_table(ec2, vpc)},
        **reader(items, "RouteTableAssociationId", lambda item: members(item, "routeTableId") | {"vpcId": vpc}),
        create="ReplaceRouteTableAssociation",
        delete="ReplaceRouteTableAssociation",
        remove=lambda name: ec2.replace_route_table_association(AssociationId=name, RouteTableId=original),
        listed=False,
    )
