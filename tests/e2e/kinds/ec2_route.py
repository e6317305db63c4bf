from e2e.kinds import Entry, Terraform
from e2e.kinds._ec2 import make_gateway, make_subnet, make_table, make_vpc, members, reader
from rig.inventory import routes

KIND = "Route.ec2.aws.upbound.io"


def view(route):
    return members(route, "routeTableId", "destinationCidrBlock", "gatewayId", "networkInterfaceId", "transitGatewayId")


def entry(aws):
    ec2 = aws.client("ec2")
    vpc = make_vpc(ec2)
    table, gateway = make_table(ec2, vpc), make_gateway(ec2, vpc)
    interface = ec2.create_network_interface(SubnetId=make_subnet(ec2, vpc))["NetworkInterface"]["NetworkInterfaceId"]
    transit = ec2.create_transit_gateway()["TransitGateway"]["TransitGatewayId"]
    key = {"RouteTableId": table, "DestinationCidrBlock": "0.0.0.0/0"}

    def items():
        return [route | {"Name": name} for name, route in routes(ec2.describe_route_tables()["RouteTables"]).items()]

    return Entry(
        terraform=Terraform(import_id="{routeTableId}_{destinationCidrBlock}"),
        spec={"routeTableId": table, "destinationCidrBlock": "0.0.0.0/0", "gatewayId": gateway},
        **reader(items, "Name", view),
        create="CreateRoute",
        delete="DeleteRoute",
        remove=lambda _: ec2.delete_route(**key),
        changes=[
            {"gatewayId": None, "networkInterfaceId": interface},
            {"networkInterfaceId": None, "transitGatewayId": transit},
        ],
        drifts=[lambda _: ec2.replace_route(**key, GatewayId=gateway)],
        immutable={"destinationCidrBlock": "192.0.2.0/24"},
        replaced=True,
        import_name=lambda _: f"{table}_0.0.0.0/0",
    )
