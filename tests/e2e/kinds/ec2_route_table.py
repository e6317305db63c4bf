from e2e.kinds import Entry
from e2e.kinds._ec2 import make_vpc, members, reader, untag

KIND = "RouteTable.ec2.aws.upbound.io"


def entry(aws):
    ec2 = aws.client("ec2")
    return Entry(
        spec={"vpcId": make_vpc(ec2)},
        **reader(lambda: ec2.describe_route_tables()["RouteTables"], "RouteTableId", lambda t: members(t, "vpcId")),
        create="CreateRouteTable",
        delete="DeleteRouteTable",
        remove=lambda name: ec2.delete_route_table(RouteTableId=name),
        drifts=[untag(ec2)],
        immutable={"vpcId": make_vpc(ec2)},
    )
