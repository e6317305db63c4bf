"""Fixtures for testing the rig itself. boto3 with trimtab's key stands in for trimtab."""

import contextlib
import types

import pytest
from botocore.exceptions import ClientError


@pytest.fixture
def ec2(aws):
    return aws.client("ec2", key=aws.key)


@pytest.fixture
def refused():
    """`with refused(code):` asserts that the block ends in that AWS error."""

    @contextlib.contextmanager
    def expect(code):
        with pytest.raises(ClientError) as caught:
            yield
        assert caught.value.response["Error"]["Code"] == code, caught.value

    return expect


@pytest.fixture
def net(ec2):
    """The ids of a VPC with a subnet, an attached gateway, a route table and two groups."""
    created = ec2.create_vpc(CidrBlock="10.0.0.0/16", AmazonProvidedIpv6CidrBlock=True)["Vpc"]
    vpc = created["VpcId"]
    gateway = ec2.create_internet_gateway()["InternetGateway"]["InternetGatewayId"]
    ec2.attach_internet_gateway(InternetGatewayId=gateway, VpcId=vpc)
    return types.SimpleNamespace(
        vpc=vpc,
        ipv6=created["Ipv6CidrBlockAssociationSet"][0],
        gateway=gateway,
        subnet=ec2.create_subnet(VpcId=vpc, CidrBlock="10.0.1.0/24")["Subnet"]["SubnetId"],
        table=ec2.create_route_table(VpcId=vpc)["RouteTable"]["RouteTableId"],
        group=ec2.create_security_group(VpcId=vpc, GroupName="web", Description="web")["GroupId"],
        peer=ec2.create_security_group(VpcId=vpc, GroupName="db", Description="db")["GroupId"],
    )
