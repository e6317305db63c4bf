"""What the entries and tests of EKS's kinds share."""

import json
from collections.abc import Callable

from botocore.exceptions import ClientError

from e2e.kinds._ec2 import make_vpc
from rig.front import REGION

CLUSTER = "main"
HERE = {"clusterName": CLUSTER}
POLICY = "arn:aws:eks::aws:cluster-access-policy/"


def make_role(aws, name: str) -> str:
    trust = {"Effect": "Allow", "Principal": {"Service": "eks.amazonaws.com"}, "Action": "sts:AssumeRole"}
    document = json.dumps({"Version": "2012-10-17", "Statement": [trust]})
    return aws.client("iam").create_role(RoleName=name, AssumeRolePolicyDocument=document)["Role"]["Arn"]


def make_subnets(aws) -> list[str]:
    """One in each of three zones."""
    ec2 = aws.client("ec2")
    vpc = make_vpc(ec2)
    places = [{"CidrBlock": f"10.0.{n}.0/24", "AvailabilityZone": REGION + zone} for n, zone in enumerate("abc")]
    return [ec2.create_subnet(VpcId=vpc, **place)["Subnet"]["SubnetId"] for place in places]


def make_cluster(aws, name: str = CLUSTER, mode: str = "API") -> list[str]:
    """Returns its subnets."""
    subnets, role = make_subnets(aws), make_role(aws, f"cluster-{name}")
    vpc, access = {"subnetIds": subnets}, {"authenticationMode": mode}
    aws.client("eks").create_cluster(name=name, roleArn=role, resourcesVpcConfig=vpc, accessConfig=access)
    return subnets


def listed(eks, operation: str, member: str, **params) -> list:
    return eks.get_paginator(operation).paginate(**params).build_full_result()[member]


def reader(describe: Callable[[str], dict], view: Callable[[dict], dict] = lambda _: {}) -> Callable:
    """An Entry's `read`. Most members have the spec's names, and `view` gives the others."""

    def read(name: str) -> dict | None:
        try:
            item = describe(name)
        except ClientError as error:
            if error.response["Error"]["Code"] != "ResourceNotFoundException":
                raise
            return None
        return item | view(item)

    return read


def as_lists(item: dict, *names: str) -> dict:
    """Those of the blocks that the item has, as v1beta1 writes them."""
    return {name: [item[name]] for name in names if name in item}


def untag(eks, read: Callable, member: str) -> Callable[[str], object]:
    return lambda name: eks.untag_resource(resourceArn=read(name)[member], tagKeys=["team"])
