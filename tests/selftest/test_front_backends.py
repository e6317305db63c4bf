"""The choice of a back end, MiniStack, and the fake made from AWS's models."""

import io
import json
import select
import socket
import zipfile

import pytest

from rig.front import ACCOUNT, OTHER_ACCOUNT, backend
from rig.front.backend import ministack

VISIBILITY = {"SampledRequestsEnabled": False, "CloudWatchMetricsEnabled": False, "MetricName": "m"}


def answerers(aws):
    return [call.answered_by for call in aws.calls(own=True)]


def test_each_call_says_who_answered_it(aws, refused):
    ec2 = aws.client("ec2")
    aws.client("sqs").list_queues()
    ec2.describe_vpcs()
    aws.use("moto", "ec2:*", hooks=False)
    ec2.describe_vpcs()
    aws.use("ministack", "ec2:Describe*")
    ec2.describe_vpcs()
    aws.use("fake", "ec2:DescribeVpcs")
    ec2.describe_vpcs()
    with refused("MissingParameter"):
        ec2.delete_vpc()
    assert answerers(aws) == ["moto", "handler", "moto", "ministack", "fake", None]


def test_a_service_may_have_another_usual_back_end(aws, monkeypatch):
    monkeypatch.setattr(backend, "_served", {})
    backend.serve("ministack", "athena")
    backend.serve("fake", "athena", "*DataCatalog*")
    aws.client("athena").list_work_groups()
    aws.client("athena").list_data_catalogs()
    assert answerers(aws) == ["ministack", "fake"]
    with pytest.raises(ValueError, match="no back end 'other'"):
        aws.use("other")


@pytest.mark.parametrize("name", ["ministack", "fake"])
def test_accounts_and_regions_are_apart_and_a_reset_empties_them(aws, name):
    def count(**where):
        return len(aws.client("ecs", **where).list_clusters()["clusterArns"])

    aws.use(name)
    assert f":us-east-1:{ACCOUNT}:" in aws.client("ecs").create_cluster(clusterName="a")["cluster"]["clusterArn"]
    assert (count(), count(region="eu-west-1"), count(account=OTHER_ACCOUNT)) == (1, 0, 0)
    aws.reset()
    aws.use(name)
    assert count() == 0


def test_ministack_answers_in_each_protocol(aws, refused):
    aws.use("ministack")
    api = aws.client("apigateway").create_rest_api(name="a b")["id"]
    assert aws.client("apigateway").get_rest_api(restApiId=api)["name"] == "a b"
    waf = aws.client("wafv2")
    acl = waf.create_web_acl(Name="a", Scope="REGIONAL", DefaultAction={"Allow": {}}, VisibilityConfig=VISIBILITY)
    assert waf.get_web_acl(Name="a", Scope="REGIONAL", Id=acl["Summary"]["Id"])["LockToken"]
    aws.client("iam").create_user(UserName="a")
    assert aws.client("iam").get_user(UserName="a")["User"]["Arn"] == f"arn:aws:iam::{ACCOUNT}:user/a"
    with refused("NoSuchDistribution"):
        aws.client("cloudfront").get_distribution(Id="E1")
    with refused("InvalidVpcID.NotFound"):
        aws.client("ec2").describe_vpcs(VpcIds=["vpc-0123456789abcdef0"])
    assert set(answerers(aws)) == {"ministack"}


def test_ministack_connects_to_nothing(aws, wait_for):
    aws.use("ministack")
    sns = aws.client("sns")
    with socket.create_server(("127.0.0.1", 0)) as listener:
        url = f"http://127.0.0.1:{listener.getsockname()[1]}/"
        sns.subscribe(TopicArn=sns.create_topic(Name="a")["TopicArn"], Protocol="http", Endpoint=url)
        wait_for(lambda: ministack.refused, what="the confirmation to be refused")
        assert select.select([listener], [], [], 0)[0] == []


def test_ministack_runs_no_code(aws, tmp_path):
    aws.use("ministack", hooks=False)
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as files:
        files.writestr("index.py", f"def handler(*_): open({json.dumps(str(tmp_path / 'ran'))}, 'w')")
    functions = aws.client("lambda")
    functions.create_function(
        FunctionName="a",
        Runtime="python3.12",
        Handler="index.handler",
        Role=f"arn:aws:iam::{ACCOUNT}:role/a",
        Code={"ZipFile": archive.getvalue()},
    )
    assert functions.invoke(FunctionName="a")["FunctionError"]
    assert "subprocess.Popen" in ministack.refused
    assert not (tmp_path / "ran").exists()


def test_the_fake_keeps_a_named_resource(aws, refused):
    aws.use("fake")
    analyzers = aws.client("accessanalyzer")
    arn = analyzers.create_analyzer(analyzerName="a", type="ACCOUNT", tags={"x": "1", "y": "2"})["arn"]
    analyzers.create_analyzer(analyzerName="b", type="ORGANIZATION")
    with refused("ConflictException"):
        analyzers.create_analyzer(analyzerName="a", type="ACCOUNT")
    analyzers.tag_resource(resourceArn=arn, tags={"z": "3"})
    analyzers.untag_resource(resourceArn=arn, tagKeys=["x"])
    found = analyzers.get_analyzer(analyzerName="a")["analyzer"]
    assert (found["arn"], found["type"], found["status"]) == (arn, "ACCOUNT", "ACTIVE")
    assert found["tags"] == analyzers.list_tags_for_resource(resourceArn=arn)["tags"] == {"y": "2", "z": "3"}
    analyzers.delete_analyzer(analyzerName="a")
    assert [analyzer["name"] for analyzer in analyzers.list_analyzers()["analyzers"]] == ["b"]
    with refused("ResourceNotFoundException"):
        analyzers.get_analyzer(analyzerName="a")


def test_the_fake_assigns_ids_and_takes_updates_and_filters(aws, refused):
    aws.use("fake")
    ec2 = aws.client("ec2")
    tags = [{"ResourceType": "ipam", "Tags": [{"Key": "team", "Value": "a"}]}]
    first = ec2.create_ipam(Description="old", TagSpecifications=tags)["Ipam"]["IpamId"]
    second = ec2.create_ipam(Description="other")["Ipam"]["IpamId"]
    ec2.modify_ipam(IpamId=first, Description="new")
    (found,) = ec2.describe_ipams(Filters=[{"Name": "tag:team", "Values": ["a"]}])["Ipams"]
    assert (found["IpamId"], found["Description"]) == (first, "new")
    ec2.delete_ipam(IpamId=first)
    assert ec2.describe_ipams(IpamIds=[second])["Ipams"][0]["Description"] == "other"
    with refused("InvalidIpamId.NotFound"):
        ec2.describe_ipams(IpamIds=[first])


def test_the_fake_keeps_a_setting_of_a_parent(aws, refused):
    aws.use("fake")
    ecr = aws.client("ecr")
    ecr.create_repository(repositoryName="app")
    with refused("RepositoryPolicyNotFoundException"):
        ecr.get_repository_policy(repositoryName="app")
    for text in ("{}", "[]"):
        ecr.set_repository_policy(repositoryName="app", policyText=text)
        assert ecr.get_repository_policy(repositoryName="app")["policyText"] == text
    ecr.delete_repository_policy(repositoryName="app")
    with refused("RepositoryPolicyNotFoundException"):
        ecr.get_repository_policy(repositoryName="app")


@pytest.mark.parametrize("wrong", [{"type": "OTHER"}, {"analyzerName": "a" * 256}, {"analyzerName": "123"}])
def test_the_fake_refuses_what_the_model_forbids(aws, refused, wrong):
    aws.use("fake")
    with refused("ValidationException"):
        aws.client("accessanalyzer").create_analyzer(**{"analyzerName": "a", "type": "ACCOUNT"} | wrong)


def test_a_reset_frees_the_names_of_buckets(aws, refused):
    aws.client("s3").create_bucket(Bucket="left-behind")
    aws.reset()
    aws.use("moto", hooks=False)
    with refused("NoSuchBucket"):
        aws.client("s3").get_bucket_versioning(Bucket="left-behind")
