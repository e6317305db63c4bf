"""Signatures, request checking, tokens and pages, in each protocol."""

import base64
import dataclasses
import datetime
import email.utils
import hashlib
import http.client
import json
from urllib.parse import urlsplit

import pytest
from botocore.auth import S3SigV4Auth, SigV4Auth
from botocore.awsrequest import AWSRequest
from botocore.credentials import Credentials

from rig.front import ACCOUNT, OTHER_ACCOUNT, REGION, Key, backend, encode, s3control, sts

FORM = {"Content-Type": "application/x-www-form-urlencoded"}
EC2 = "Version=2016-11-15&Action="
IAM = "Version=2010-05-08&Action="
LOGS = {"Content-Type": "application/x-amz-json-1.1", "X-Amz-Target": "Logs_20140328.CreateLogGroup"}

# service, a read, and its codes for an unknown key, a wrong secret and a wrong clock
PROTOCOLS = [
    ("ec2", "describe_vpcs", "AuthFailure", "AuthFailure", "AuthFailure"),
    ("sts", "get_caller_identity", "InvalidClientTokenId", "SignatureDoesNotMatch", "SignatureDoesNotMatch"),
    ("logs", "describe_log_groups", "UnrecognizedClientException", *["InvalidSignatureException"] * 2),
    ("eks", "list_clusters", "UnrecognizedClientException", *["InvalidSignatureException"] * 2),
    ("s3", "list_buckets", "InvalidAccessKeyId", "SignatureDoesNotMatch", "RequestTimeTooSkewed"),
]


def send(aws, service, body, headers=FORM, method="POST", target="/", tampered=None, region="us-east-1"):
    """Signs and sends a request that boto3 would not build."""
    request = AWSRequest(method, aws.url + target, headers, body.encode())
    signer = S3SigV4Auth if service == "s3" else SigV4Auth
    signer(Credentials(aws.key.id, aws.key.secret), service, region).add_auth(request)
    connection = http.client.HTTPConnection(urlsplit(aws.url).netloc)
    connection.request(method, target, tampered or body, dict(request.headers))
    connection.getresponse().read()
    connection.close()
    return aws.calls()[-1]


@pytest.mark.parametrize(("service", "read", "bad_key", "bad_secret", "bad_clock"), PROTOCOLS)
def test_credentials_and_clock(aws, refused, service, read, bad_key, bad_secret, bad_clock):
    def call(key):
        return getattr(aws.client(service, key=key), read)()

    temporary = aws.add_key(token="a/token+")
    call(temporary)
    with refused(bad_key):
        call(Key())
    with refused(bad_key):
        call(dataclasses.replace(temporary, token="another"))
    with refused(bad_secret):
        call(dataclasses.replace(aws.key, secret="wrong"))

    aws.skew = 280
    date = email.utils.parsedate_to_datetime(call(aws.key)["ResponseMetadata"]["HTTPHeaders"]["date"])
    assert (date - datetime.datetime.now(datetime.UTC)).total_seconds() == pytest.approx(280, abs=10)
    for aws.skew in (920, -920) if service == "s3" else (320, -320):
        with refused(bad_clock):
            call(aws.key)
    getattr(aws.client(service), read)()


def test_the_signature_covers_the_body(aws):
    assert send(aws, "ec2", EC2 + "DescribeVpcs", tampered=EC2 + "DescribeSubnets").error == "AuthFailure"


def test_iam_signs_in_its_home_region(aws):
    assert send(aws, "iam", IAM + "ListRoles").status == 200
    assert send(aws, "iam", IAM + "ListRoles", region="eu-west-1").error == "SignatureDoesNotMatch"


@pytest.mark.parametrize(
    ("service", "body", "headers", "code"),
    [
        ("ec2", EC2 + "DescribeVpcs&Filter.1.Name=vpc-id&Filter.1.Value.1=x", FORM, None),
        ("ec2", EC2 + "DescribeVpcs", {"Content-Type": "text/plain"}, "MissingAction"),
        ("ec2", "Action=DescribeVpcs", FORM, "NoSuchVersion"),
        ("ec2", EC2 + "DescribeNothing", FORM, "InvalidAction"),
        ("ec2", EC2 + "DescribeVpcs&Colour=red", FORM, "UnknownParameter"),
        ("ec2", EC2 + "DescribeVpcs&Filters.1.Name=vpc-id", FORM, "UnknownParameter"),
        ("ec2", EC2 + "DescribeVpcs&VpcId=vpc-1", FORM, "UnknownParameter"),
        ("ec2", EC2 + "DescribeVpcs&VpcId.0=vpc-1", FORM, "UnknownParameter"),
        ("ec2", EC2 + "ModifyVpcAttribute&VpcId=v&EnableDnsSupport=true", FORM, "UnknownParameter"),
        ("ec2", EC2 + "DeleteVpc", FORM, "MissingParameter"),
        ("ec2", EC2 + "DeleteVpc&VpcId=a&VpcId=b", FORM, "InvalidParameterValue"),
        ("ec2", EC2 + "DescribeVpcs&MaxResults=5.0", FORM, "InvalidParameterValue"),
        ("ec2", EC2 + "DescribeVpcs&DryRun=maybe", FORM, "InvalidParameterValue"),
        ("iam", IAM + "CreateUser&UserName=u&Tags.member.1.Key=k&Tags.member.1.Value=v", FORM, None),
        ("iam", IAM + "CreateUser&UserName=u&Tags.1.Key=k&Tags.1.Value=v", FORM, "ValidationError"),
        ("iam", IAM + "CreateUser&UserName=u&Tags.member.1.Key=k", FORM, "ValidationError"),
        ("logs", '{"logGroupName": "g"}', LOGS, None),
        ("logs", '{"logGroupName": "g", "colour": 1}', LOGS, "ValidationException"),
        ("logs", '{"logGroupName": 1}', LOGS, "SerializationException"),
        ("logs", "{}", LOGS, "ValidationException"),
    ],
)
def test_requests_are_held_to_the_model(aws, service, body, headers, code):
    assert send(aws, service, body, headers).error == code


@pytest.mark.parametrize(
    ("target", "body", "code"),
    [
        ("/b-1?tagging", "<Tagging><TagSet><Tag><Key>k</Key><Value>v</Value></Tag></TagSet></Tagging>", None),
        ("/b-1?tagging", "<Tagging><TagSet><Tag><Key>k</Key></Tag></TagSet></Tagging>", "InvalidRequest"),
        ("/b-1?tagging", "<Tagging><Tags/></Tagging>", "MalformedXML"),
        ("/b-1?tagging", "<Tagging>", "MalformedXML"),
        ("/b-1?taging", "", "MalformedXML"),
    ],
)
def test_rest_requests_are_held_to_the_model(aws, target, body, code):
    aws.client("s3").create_bucket(Bucket="b-1")
    checksum = base64.b64encode(hashlib.md5(body.encode()).digest()).decode()
    headers = {"Content-Type": "application/xml", "Content-MD5": checksum}
    assert send(aws, "s3", body, headers, "PUT", target).error == code


ROUND_TRIPS = [
    ("ec2", "create_vpc", {"CidrBlock": "10.0.0.0/16", "AmazonProvidedIpv6CidrBlock": True}),
    ("elbv2", "create_target_group", {"Name": "t", "TargetType": "lambda", "Tags": [{"Key": "é &", "Value": "+"}]}),
    ("sns", "create_topic", {"Name": "t", "Attributes": {"DisplayName": "a b"}}),
    ("kms", "create_key", {"Description": "d", "MultiRegion": False}),
    ("batch", "create_scheduling_policy", {"name": "c", "fairsharePolicy": {"shareDecaySeconds": 5}}),
    ("eks", "list_clusters", {"maxResults": 5, "include": ["all", "a b"]}),
    ("s3", "put_object", {"Bucket": "b-1", "Key": "a b/c+d", "Metadata": {"x": "y"}}),
    ("s3", "get_bucket_acl", {"Bucket": "b-1"}),
    ("s3", "list_objects_v2", {"Bucket": "b-1", "Prefix": "a b/", "MaxKeys": 3, "EncodingType": "url"}),
    ("s3control", "list_multi_region_access_points", {"AccountId": ACCOUNT}),
]


@pytest.mark.parametrize(("service", "method", "params"), ROUND_TRIPS)
def test_decoding_and_encoding_agree_with_botocore(aws, service, method, params):
    aws.client("s3").create_bucket(Bucket="b-1")
    client = aws.client(service, s3control.HOME if service == "s3control" else REGION, key=aws.key)
    result = getattr(client, method)(**params)
    del result["ResponseMetadata"]

    [call] = aws.calls()
    assert (call.service, call.action) == (service, client.meta.method_to_api_mapping[method])
    assert call.params.items() >= params.items()

    def comparable(value):
        return json.dumps(value, sort_keys=True, default=lambda moment: int(moment.timestamp()))

    assert comparable(backend.parse(call, encode.result(call, result))) == comparable(result)


def test_the_record_leaves_out_the_tests_own_calls(aws, ec2, refused):
    aws.client("ec2").describe_vpcs()
    ec2.create_vpc(CidrBlock="10.0.0.9/16")
    with refused("InvalidVpcID.NotFound"):
        aws.client("ec2", "eu-west-1", key=aws.key).describe_vpcs(VpcIds=["vpc-0"])
    assert [(c.action, c.region, c.params, c.status, c.error, c.write) for c in aws.calls()] == [
        ("CreateVpc", "us-east-1", {"CidrBlock": "10.0.0.9/16"}, 200, None, True),
        ("DescribeVpcs", "eu-west-1", {"VpcIds": ["vpc-0"]}, 400, "InvalidVpcID.NotFound", False),
    ]
    assert len(aws.calls(own=True)) == 3


def test_accounts_and_regions_are_apart_and_reset_empties_them(aws, ec2):
    def count(client):
        return len(client.describe_internet_gateways()["InternetGateways"])

    other = aws.add_key(OTHER_ACCOUNT)
    assert aws.client("sts", key=other).get_caller_identity()["Account"] == OTHER_ACCOUNT
    assert aws.client("sts", key=aws.key).get_caller_identity()["Account"] == ACCOUNT
    aws.client("ec2", "eu-west-1", key=other).create_internet_gateway()
    theirs = aws.client("ec2", "eu-west-1", account=OTHER_ACCOUNT)
    assert [count(theirs), count(aws.client("ec2", "eu-west-1")), count(aws.client("ec2", key=other))] == [1, 0, 0]
    aws.reset()
    assert count(theirs) == 0


def test_an_assumed_role_can_sign(aws):
    role = f"arn:aws:iam::{OTHER_ACCOUNT}:role/r"
    sts.roles(aws)[role] = sts.Role(trusts=aws.key.id)
    issued = aws.client("sts", key=aws.key).assume_role(RoleArn=role, RoleSessionName="ss")["Credentials"]
    key = Key(issued["AccessKeyId"], issued["SecretAccessKey"], issued["SessionToken"])
    assert aws.client("sts", key=key).get_caller_identity()["Account"] == OTHER_ACCOUNT


def test_client_tokens(ec2, net, refused):
    def create(token, vpc=net.vpc):
        return ec2.create_route_table(VpcId=vpc, ClientToken=token)["RouteTable"]["RouteTableId"]

    assert create("one") == create("one") != create("two")
    with refused("IdempotentParameterMismatch"):
        create("one", "vpc-0")
    with refused("InvalidParameterValue"):
        create("x" * 65)


def test_pages(aws, ec2, refused):
    ids = [ec2.create_internet_gateway()["InternetGateway"]["InternetGatewayId"] for _ in range(7)]

    def sizes(client=ec2, **params):
        pages = [p["InternetGateways"] for p in client.get_paginator("describe_internet_gateways").paginate(**params)]
        assert [gateway["InternetGatewayId"] for page in pages for gateway in page] == ids
        return list(map(len, pages))

    assert sizes() == [7]
    assert sizes(MaxResults=5) == [5, 2]
    aws.page_size = 3
    assert sizes(MaxResults=5) == [3, 3, 1]
    aws.empty_pages = True
    assert sizes() == [0, 3, 0, 3, 0, 1]
    assert sizes(aws.client("ec2")) == sizes(InternetGatewayIds=ids) == [7]
    token = ec2.describe_internet_gateways()["NextToken"]
    with refused("InvalidPaginationToken"):
        ec2.describe_internet_gateways(NextToken=token, Filters=[{"Name": "owner-id", "Values": [ACCOUNT]}])


@pytest.mark.parametrize(
    ("params", "code"),
    [
        ({"MaxResults": 4}, "InvalidParameterValue"),
        ({"MaxResults": 101}, "InvalidParameterValue"),
        ({"MaxResults": 100, "RouteTableIds": ["rtb-0"]}, "InvalidParameterCombination"),
        ({"Filters": [{"Name": "subnet-id", "Values": ["x"]}]}, "InvalidParameterValue"),
        ({"Filters": [{"Name": "vpc-id"}]}, "InvalidParameterValue"),
        ({"Filters": [{"Name": n, "Values": ["x"] * 101} for n in ("vpc-id", "tag:a")]}, "FilterLimitExceeded"),
    ],
)
def test_list_limits(ec2, refused, params, code):
    with refused(code):
        ec2.describe_route_tables(**params)
