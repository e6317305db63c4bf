"""The two applications in examples/, applied file by file as their comments say."""

import re
import shlex
import string
import subprocess

import pytest
import yaml

from e2e.examples import kinds_of
from e2e.shorthand import at_provider
from rig import load_manifests, quiet, wait_for
from rig.inventory import inventory
from rig.managed import EXAMPLES
from rig.product import ROOT


@pytest.fixture
def deploy(cluster, unstarted_trimtab, tmp_path):
    """Returns an application's objects by "Kind/name", once they are Ready and silent."""

    def kubectl(arguments: str) -> str:
        program = [ROOT / ".tools/bin/kubectl", "--kubeconfig", cluster.kubeconfig("admin"), "--cache-dir", tmp_path]
        return subprocess.check_output(program + shlex.split(arguments), text=True)

    def run(folder: str, *names: str) -> dict[str, dict]:
        files, objects = [EXAMPLES / folder / f"{name}.yaml" for name in names], []
        unstarted_trimtab.start(kinds=kinds_of(load_manifests(files)), poll="2s")
        for text in (file.read_text() for file in files):
            values = {name: kubectl(words) for name, words in re.findall(r"export (\w+)=\$\(kubectl (.*)\)", text)}
            assert all(values.values()), values
            objects += cluster.kube.apply(list(yaml.safe_load_all(string.Template(text).safe_substitute(values))))
            cluster.kube.wait_ready(objects, timeout=120)
        quiet.wait_quiet(unstarted_trimtab)
        quiet.assert_quiet(unstarted_trimtab, polls=2)
        return {f"{obj['kind']}/{obj['metadata']['name']}": cluster.kube.get(obj) for obj in objects}

    return run


def remove(kube, objects: dict[str, dict]) -> None:
    kube.delete(list(objects.values()))
    kube.wait_gone(list(objects.values()), timeout=180)


def test_a_serverless_api(kube, aws, deploy):
    def remains() -> list[list]:
        listings = (
            ("lambda", "list_functions", "Functions"),
            ("lambda", "list_event_source_mappings", "EventSourceMappings"),
            ("apigatewayv2", "get_apis", "Items"),
            ("apigatewayv2", "get_domain_names", "Items"),
            ("acm", "list_certificates", "CertificateSummaryList"),
            ("cloudwatch", "describe_alarms", "MetricAlarms"),
            ("dynamodb", "list_tables", "TableNames"),
            ("sqs", "list_queues", "QueueUrls"),
            ("route53", "list_hosted_zones", "HostedZones"),
            ("iam", "list_roles", "Roles"),
        )
        return [getattr(aws.client(service), call)().get(member, []) for service, call, member in listings]

    made = deploy("serverless-api", "first", "second", "third")
    assert all(remains())
    gateway, api = aws.client("apigatewayv2"), at_provider(made["API/orders"])["id"]
    [route], [integration] = gateway.get_routes(ApiId=api)["Items"], gateway.get_integrations(ApiId=api)["Items"]
    assert route["Target"] == f"integrations/{integration['IntegrationId']}"
    assert at_provider(made["Function/orders"])["arn"] in integration["IntegrationUri"]
    [domain] = gateway.get_domain_name(DomainName="api.example.com")["DomainNameConfigurations"]
    certificate = aws.client("acm").describe_certificate(CertificateArn=domain["CertificateArn"])["Certificate"]
    assert certificate["Status"] == "ISSUED"
    assert at_provider(made["Record/api"])["records"] == [domain["ApiGatewayDomainName"]]

    remove(kube, made)
    assert not any(remains())


def test_a_container_service(kube, aws, deploy, unstarted_trimtab):
    ecs, before = aws.client("ecs"), inventory(aws)

    def service() -> dict:
        return ecs.describe_services(cluster="web", services=["web"])["services"][0]

    made = deploy("container-service", "first", "second")
    first = at_provider(made["TaskDefinition/web"])["arn"]
    assert (service()["taskDefinition"], service()["desiredCount"]) == (first, 2)
    assert service()["loadBalancers"][0]["targetGroupArn"] == at_provider(made["LBTargetGroup/web"])["arn"]
    [volume] = ecs.describe_task_definition(taskDefinition=first)["taskDefinition"]["volumes"]
    assert volume["efsVolumeConfiguration"]["fileSystemId"] == at_provider(made["FileSystem/web"])["id"]

    # The scaler's count survives a new revision, which the service follows.
    ecs.update_service(cluster="web", service="web", desiredCount=5)
    kube.patch(made["TaskDefinition/web"], {"spec": {"forProvider": {"memory": "1024"}}})
    wait_for(lambda: service()["taskDefinition"] == first.removesuffix(":1") + ":2", what="the second revision")
    quiet.wait_quiet(unstarted_trimtab)
    assert service()["desiredCount"] == 5

    remove(kube, made)
    assert inventory(aws) == before
    assert aws.client("efs").describe_file_systems()["FileSystems"] == []
    assert (
        aws.client("application-autoscaling").describe_scalable_targets(ServiceNamespace="ecs")["ScalableTargets"] == []
    )
    assert [each for each in ecs.describe_clusters(clusters=["web"])["clusters"] if each["status"] == "ACTIVE"] == []
