from e2e.kinds import Entry
from e2e.kinds._ec2 import make_vpc, reader

KIND = "InternetGateway.ec2.aws.upbound.io"


def view(gateway):
    return {"vpcId": next((attachment["VpcId"] for attachment in gateway["Attachments"]), "")}


def entry(aws):
    ec2 = aws.client("ec2")
    first, second = make_vpc(ec2), make_vpc(ec2)

    def detach(name):
        ec2.detach_internet_gateway(InternetGatewayId=name, VpcId=second)

    def remove(name):
        with aws.hold("AttachInternetGateway", times=None):
            detach(name)
            ec2.delete_internet_gateway(InternetGatewayId=name)

    return Entry(
        spec={"vpcId": first},
        **reader(lambda: ec2.describe_internet_gateways()["InternetGateways"], "InternetGatewayId", view),
        create="CreateInternetGateway",
        delete="DeleteInternetGateway",
        remove=remove,
        changes=[{"vpcId": second}, {"vpcId": ""}, {"vpcId": second}],
        drifts=[detach],
    )
