"""`trimtab import` finds all that it should, and accounts for whatever it leaves out."""

import json
import re
import subprocess
from collections import Counter

import pytest
from botocore.loaders import Loader

from e2e.importing import imported, run_import
from e2e.kinds._iam import document
from e2e.shorthand import dressed, make_group, make_vpc, ready, vpc, within
from rig.front import ACCOUNT, OTHER_ACCOUNT
from rig.front.control import REGION
from rig.front.small_pages import small_pages
from rig.managed import ec2_object, external_name
from rig.product import ROOT, default_bin
from rig.provider_config import credentials_secret, provider_config

ROLE = f"arn:aws:iam::{ACCOUNT}:role/shared"


def kind_of(obj):
    return f"{obj['kind']}.{obj['apiVersion'].partition('.')[0]}"


def stem(obj):
    return obj["metadata"]["name"].rpartition("-")[0]


def flags_for(kinds):
    return [f"--kind={kind}" for kind in kinds]


def cluster_scoped(*kinds):
    return [f"{kind}.aws.upbound.io" for kind in kinds]


# ---- --vpc ----


class Stack:
    """A VPC with one of many things in it, all called `name`."""

    def __init__(self, aws, name, octet):
        self.aws, self.name, ec2 = aws, name, aws.client("ec2")
        self.vpc = make_vpc(aws, f"10.{octet}.0.0/16")
        self.subnets = [
            ec2.create_subnet(VpcId=self.vpc, CidrBlock=f"10.{octet}.{n}.0/24", AvailabilityZone=REGION + zone)[
                "Subnet"
            ]["SubnetId"]
            for n, zone in enumerate("ab")
        ]
        self.groups = [make_group(aws, name, self.vpc)]
        self.table = ec2.create_route_table(VpcId=self.vpc)["RouteTable"]["RouteTableId"]

    def join(self, other, peering, octet):
        ec2 = self.aws.client("ec2")
        ec2.create_route(
            RouteTableId=self.table, DestinationCidrBlock=f"10.{octet}.0.0/16", VpcPeeringConnectionId=peering
        )
        rule = {"IpProtocol": "tcp", "FromPort": 1, "ToPort": 1, "UserIdGroupPairs": [{"GroupId": other.groups[0]}]}
        ec2.authorize_security_group_ingress(GroupId=self.groups[0], IpPermissions=[rule])

    def add_default_kinds(self):
        name, subnets, groups = self.name, self.subnets, self.groups
        ec2, rds, caches, eks, elb = map(self.aws.client, ("ec2", "rds", "elasticache", "eks", "elbv2"))
        gateway = ec2.create_internet_gateway()["InternetGateway"]["InternetGatewayId"]
        ec2.attach_internet_gateway(VpcId=self.vpc, InternetGatewayId=gateway)
        address = ec2.allocate_address(Domain="vpc")["AllocationId"]
        ec2.create_nat_gateway(SubnetId=subnets[0], AllocationId=address)
        rds.create_db_subnet_group(DBSubnetGroupName=name, DBSubnetGroupDescription=name, SubnetIds=subnets)
        rds.create_db_parameter_group(DBParameterGroupName=name, DBParameterGroupFamily="postgres16", Description=name)
        database = {"MasterUsername": "app", "MasterUserPassword": "first-Pa55word", "DBSubnetGroupName": name}
        rds.create_db_instance(
            DBInstanceIdentifier=name,
            Engine="postgres",
            DBInstanceClass="db.t4g.micro",
            AllocatedStorage=20,
            DBParameterGroupName=name,
            **database,
        )
        rds.create_db_cluster(
            DBClusterIdentifier=name, Engine="aurora-postgresql", DBClusterParameterGroupName="shared", **database
        )
        member = {"Engine": "aurora-postgresql", "DBInstanceClass": "db.t4g.medium"}
        rds.create_db_instance(DBInstanceIdentifier=f"{name}-1", DBClusterIdentifier=name, **member)
        caches.create_cache_subnet_group(CacheSubnetGroupName=name, CacheSubnetGroupDescription=name, SubnetIds=subnets)
        caches.create_replication_group(
            ReplicationGroupId=name,
            ReplicationGroupDescription=name,
            Engine="redis",
            CacheNodeType="cache.t4g.small",
            NumCacheClusters=1,
            CacheSubnetGroupName=name,
        )
        eks.create_cluster(name=name, roleArn=ROLE, resourcesVpcConfig={"subnetIds": subnets})
        eks.get_waiter("cluster_active").wait(name=name, WaiterConfig={"Delay": 0.01, "MaxAttempts": 500})
        eks.create_nodegroup(clusterName=name, nodegroupName=name, subnets=subnets, nodeRole=ROLE)
        eks.create_addon(clusterName=name, addonName="vpc-cni")
        [balancer] = elb.create_load_balancer(Name=name, Subnets=subnets, SecurityGroups=groups, Scheme="internal")[
            "LoadBalancers"
        ]
        [targets] = elb.create_target_group(Name=name, Protocol="HTTP", Port=80, VpcId=self.vpc)["TargetGroups"]
        forward = [{"Type": "forward", "TargetGroupArn": targets["TargetGroupArn"]}]
        elb.create_listener(
            LoadBalancerArn=balancer["LoadBalancerArn"], Protocol="HTTP", Port=80, DefaultActions=forward
        )
        dns = self.aws.client("route53")
        place = {"VPCId": self.vpc, "VPCRegion": REGION}
        zone = dns.create_hosted_zone(Name=f"{name}.test", CallerReference=name, VPC=place)["HostedZone"]["Id"]
        record = {"Name": f"db.{name}.test", "Type": "A", "TTL": 60, "ResourceRecords": [{"Value": "10.0.0.9"}]}
        dns.change_resource_record_sets(
            HostedZoneId=zone, ChangeBatch={"Changes": [{"Action": "CREATE", "ResourceRecordSet": record}]}
        )

    def add_optional_kinds(self):
        name, subnets, groups, client = self.name, self.subnets, self.groups, self.aws.client
        network = {"SubnetIds": subnets, "SecurityGroupIds": groups}
        code = {"Runtime": "python3.12", "Handler": "a.b", "Code": {"S3Bucket": "releases", "S3Key": "a.zip"}}
        client("lambda").create_function(FunctionName=name, Role=ROLE, VpcConfig=network, **code)
        client("lambda").create_alias(FunctionName=name, Name=name, FunctionVersion="$LATEST")
        client("ecs").create_service(
            cluster="shared",
            serviceName=name,
            taskDefinition="shared",
            desiredCount=1,
            networkConfiguration={"awsvpcConfiguration": {"subnets": subnets, "securityGroups": groups}},
        )
        efs = client("efs")
        files = efs.create_file_system(CreationToken=name, Tags=[{"Key": "Name", "Value": name}])["FileSystemId"]
        efs.describe_file_systems(FileSystemId=files)
        efs.create_mount_target(FileSystemId=files, SubnetId=subnets[0], SecurityGroups=groups)
        efs.create_access_point(FileSystemId=files, Tags=[{"Key": "Name", "Value": name}])
        nodes = {"InstanceType": "kafka.m7g.large", "ClientSubnets": subnets, "SecurityGroups": groups}
        client("kafka").create_cluster(
            ClusterName=name, KafkaVersion="3.8.x", NumberOfBrokerNodes=2, BrokerNodeGroupInfo=nodes
        )
        client("opensearch").create_domain(DomainName=name, VPCOptions=network | {"SubnetIds": subnets[:1]})
        client("mq").create_broker(
            BrokerName=name,
            EngineType="ACTIVEMQ",
            EngineVersion="5.17.6",
            HostInstanceType="mq.t3.micro",
            DeploymentMode="SINGLE_INSTANCE",
            PubliclyAccessible=False,
            SubnetIds=subnets[:1],
            SecurityGroups=groups,
            Users=[{"Username": "admin", "Password": "the-first-Pa55word"}],
        )
        rds, documents = client("rds"), {"DBClusterIdentifier": name, "Engine": "docdb"}
        rds.create_db_subnet_group(DBSubnetGroupName=name, DBSubnetGroupDescription=name, SubnetIds=subnets)
        login = {"MasterUsername": "app", "MasterUserPassword": "first-Pa55word"}
        rds.create_db_cluster(DBSubnetGroupName=name, VpcSecurityGroupIds=groups, **documents, **login)
        rds.create_db_instance(DBInstanceIdentifier=name, DBInstanceClass="db.t4g.medium", **documents)


def test_a_vpc_has_its_databases_and_clusters_and_none_of_its_peers(aws, trimtab):
    trimtab.stop()
    ec2 = aws.client("ec2")
    aws.client("iam").create_role(RoleName="shared", AssumeRolePolicyDocument="{}")
    aws.client("rds").create_db_cluster_parameter_group(
        DBClusterParameterGroupName="shared", DBParameterGroupFamily="aurora-postgresql16", Description="shared"
    )
    ours, theirs = Stack(aws, "ours", 1), Stack(aws, "theirs", 2)
    peering = ec2.create_vpc_peering_connection(VpcId=ours.vpc, PeerVpcId=theirs.vpc)["VpcPeeringConnection"]
    peering = peering["VpcPeeringConnectionId"]
    ec2.accept_vpc_peering_connection(VpcPeeringConnectionId=peering)
    for stack, other, octet in ((ours, theirs, 2), (theirs, ours, 1)):
        stack.join(other, peering, octet)
        stack.add_default_kinds()
    aws.forget_calls()

    found = run_import(trimtab, "--vpc", ours.vpc)
    named = {kind_of(obj) for obj in found.manifests if "ours" in stem(obj)}
    assert named >= {
        *("Instance.rds", "Cluster.rds", "ClusterInstance.rds", "SubnetGroup.rds", "ParameterGroup.rds"),
        *("ReplicationGroup.elasticache", "SubnetGroup.elasticache", "Cluster.eks", "NodeGroup.eks"),
        *("LB.elbv2", "LBListener.elbv2", "LBTargetGroup.elbv2", "Zone.route53", "Record.route53"),
    }
    counts = Counter(map(kind_of, found.manifests))
    assert [counts[f"{kind}.ec2"] for kind in ("VPC", "Subnet", "Route", "NATGateway", "EIP")] == [1, 2, 1, 1, 1]
    assert counts["Addon.eks"] == 1
    assert not re.search("|".join(["theirs", theirs.vpc, theirs.table, *theirs.subnets]), json.dumps(found.manifests))
    assert theirs.groups[0] not in [obj["spec"]["forProvider"].get("securityGroupId") for obj in found.manifests]
    assert "shared" not in map(stem, found.manifests)
    assert found.left_out["outside --vpc"].items() >= {("Instance.rds", 1), ("ClusterParameterGroup.rds", 1)}
    assert {call.service for call in aws.calls()} == {"sts", "ec2", "elbv2", "rds", "elasticache", "eks", "route53"}
    assert [call.params["clusterName"] for call in aws.calls("DescribeAddon")] == ["ours"]

    [database] = imported(trimtab, "--vpc", theirs.vpc, "--kind", "Instance.rds")
    assert stem(database) == "theirs"
    assert aws.writes() == []


PLACED = (
    *("Function.lambda", "Alias.lambda", "Service.ecs", "FileSystem.efs", "MountTarget.efs", "AccessPoint.efs"),
    *("Cluster.kafka", "Domain.opensearch", "Broker.mq", "Cluster.docdb", "ClusterInstance.docdb"),
)


@pytest.mark.full
@pytest.mark.kinds(*cluster_scoped(*PLACED, "Cluster.ecs", "TaskDefinition.ecs", "SubnetGroup.docdb"))
def test_a_vpc_has_the_resources_of_the_optional_kinds_that_are_active(aws, trimtab):
    trimtab.stop()
    aws.client("iam").create_role(RoleName="shared", AssumeRolePolicyDocument="{}")
    aws.client("ecs").create_cluster(clusterName="shared")
    containers = [{"name": "web", "image": "web", "memory": 128}]
    aws.client("ecs").register_task_definition(family="shared", networkMode="awsvpc", containerDefinitions=containers)
    ours, theirs = Stack(aws, "ours", 1), Stack(aws, "theirs", 2)
    ours.add_optional_kinds()
    theirs.add_optional_kinds()

    found = run_import(trimtab, "--vpc", ours.vpc)
    others = [obj for obj in found.manifests if not kind_of(obj).endswith(".ec2")]
    assert Counter(map(kind_of, others)) == dict.fromkeys([*PLACED, "SubnetGroup.rds"], 1)
    assert {stem(obj) for obj in others if obj["kind"] != "MountTarget"} == {"ours"}
    assert found.left_out["counted under another kind too"] == {"SubnetGroup.docdb": 1}
    assert found.left_out["outside --vpc"].items() >= {("Cluster.ecs", 1), ("TaskDefinition.ecs", 1)}


# ---- --namespace ----


@pytest.mark.kinds(
    *(f"{kind}.aws.m.upbound.io" for kind in ("VPC.ec2", "Subnet.ec2", "BucketVersioning.s3", "Bucket.s3")),
    "VPC.ec2.aws.upbound.io",
)
def test_a_namespace_gets_namespaced_objects_through_either_kind_of_config(kube, aws, trimtab, wait_quiet):
    kube.apply({"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": name}} for name in ("red", "blue"))
    ec2, s3 = aws.client("ec2"), aws.client("s3")
    networks = {name: make_vpc(aws) for name in ("free", "red", "blue", "cluster")}
    subnets = {
        name: ec2.create_subnet(VpcId=id, CidrBlock="10.0.0.0/24")["Subnet"]["SubnetId"]
        for name, id in networks.items()
    }
    s3.create_bucket(Bucket="acme.logs")
    s3.put_bucket_versioning(Bucket="acme.logs", VersioningConfiguration={"Status": "Enabled"})
    watching = {"managementPolicies": ["Observe"]}
    kube.wait_ready(
        kube.apply(
            [within(name, dressed(vpc(), external=networks[name], **watching)) for name in ("red", "blue")]
            + [dressed(vpc(), external=networks["cluster"], **watching)]
        )
    )
    flags = ["--namespace=red", *flags_for(["VPC", "Subnet.ec2.aws.m.upbound.io", "Bucket", "BucketVersioning"])]

    manifests = imported(trimtab, *flags)
    assert {obj["apiVersion"] for obj in manifests} == {f"{group}.aws.m.upbound.io/v1beta1" for group in ("ec2", "s3")}
    assert {obj["metadata"]["namespace"] for obj in manifests} == {"red"}
    assert all(
        obj["spec"]["providerConfigRef"] == {"kind": "ClusterProviderConfig", "name": "default"} for obj in manifests
    )
    by_id = {external_name(obj): obj for obj in manifests}
    parents = {name: by_id[id]["spec"]["forProvider"] for name, id in subnets.items()}
    assert {name: values.get("vpcIdRef", values.get("vpcId")) for name, values in parents.items()} == networks | {
        "free": {"name": by_id[networks["free"]]["metadata"]["name"]},
        "red": {"name": "net"},
    }
    kube.wait_ready(kube.apply(manifests))
    wait_quiet()
    assert imported(trimtab, *flags) == []

    theirs = aws.client("ec2", account=OTHER_ACCOUNT).create_vpc(CidrBlock="10.9.0.0/16")["Vpc"]["VpcId"]
    secret = credentials_secret(aws.add_key(OTHER_ACCOUNT), "team")
    secret["metadata"]["namespace"] = "red"
    kube.apply([secret, within("red", provider_config(aws.url, "team", "team"))])
    trimtab.restart(tenant_endpoints=aws.url)
    tenant = ["--namespace=red", "--kind=VPC", f"--vpc={theirs}", f"--tenant-endpoints={aws.url}"]
    [network] = imported(trimtab, *tenant, "--provider-config=team")
    assert network["spec"]["providerConfigRef"] == {"kind": "ProviderConfig", "name": "team"}

    trimtab.configure("team")
    for more, words in [
        (["--provider-config=team"], "both a ProviderConfig and a ClusterProviderConfig"),
        (["--provider-config=ClusterProviderConfig/team"], f"there is no VPC {theirs}"),
        (["--provider-config=absent"], "neither a ProviderConfig in red nor a ClusterProviderConfig"),
        (["--provider-config=ProviderConfig/team", "--namespace=blue"], "does not exist"),
        (["--provider-config=ProviderConfig/team", "--tenant-endpoints=https://other.test"], "that an admin lists"),
    ]:
        done = trimtab.rehearse("import", "--region", REGION, *tenant, *more)
        assert (done.returncode, done.stdout, words in done.stderr) == (1, "", True), done.stderr
    assert imported(trimtab, *tenant, "--provider-config=ProviderConfig/team") == [network]
    kube.wait_ready(kube.apply(network))
    assert aws.writes() == []


# ---- Pages ----

# What a member is called if it asks for a later page, in any of AWS's services.
CONTINUES = re.compile(
    r"(?i)^(next|pagination|continuation|page)token$|marker$|^position$|^exclusivestart|^startrecord"
)
ONE_PAGE = {
    "DescribeDeliveryStream": "what it pages are destinations, of which a stream has one",
    "DescribeCacheClusters": "it names one node",
    "GetGroup": "only the group is wanted, not its users",
    **dict.fromkeys(
        ("DescribeInstanceRefreshes", "DescribeScalingActivities", "ListStateMachineVersions", "ListTaskDefinitions"),
        "only the latest is wanted",
    ),
    **dict.fromkeys(("ListImages", "ListObjectVersions", "ListObjectsV2"), "a delete goes a page at a time"),
    "ListResourceRecordSets": "it starts at the record that is wanted, or a delete goes a page at a time",
}
FIXED_NAMES = {"wafv2_add_scopes", "cloudwatchlogs_list_policy_types"}


def reads_in(table, service, listing=None):
    """Each read under a table, with botocore's name of its service, and the listing whose read it is."""
    if isinstance(table, list):
        for item in table:
            yield from reads_in(item, service)
    elif isinstance(table, dict):
        if "op" in table:
            yield table, table["op"].get("service", service)["name"], listing
        for key, inner in table.items():
            own = table if key == "read" and "tags" not in table and "id_path" not in table else None
            default = {} if key == "observe" and "read" not in table.get("listing", {}) else None
            yield from reads_in(inner, service, own if own is not None else default)


def test_every_read_that_aws_may_cut_short_follows_the_pages():
    """By botocore's models alone, whether or not they have a paginator."""
    tables = json.loads(subprocess.run([default_bin().parent / "kindc", ROOT], capture_output=True, check=True).stdout)
    loader, paged, excused, faults = Loader(), set(), set(), set()
    for name, table in tables.items():
        kind = table["kind"]
        for read, service, listing in reads_in(kind, kind["service"]):
            model, action = loader.load_service_model(service, "service-2"), read["op"]["action"]
            shape = model["operations"][action].get("input", {}).get("shape")
            if not any(map(CONTINUES.search, model["shapes"].get(shape, {}).get("members", ()))):
                continue
            lists_all = listing is not None and "KIND_PART" not in str(kind.get("flags"))
            if read.get("page_in"):
                paged.add(action)
            elif action in ONE_PAGE and not lists_all:
                excused.add(action)
            elif (listing or {}).get("add", {}).get("$hook") not in FIXED_NAMES:
                faults.add((name, action))
    assert not faults
    assert excused == set(ONE_PAGE)
    assert {"DescribeVpcs", "ListDeliveryStreams", "GetSubnetCidrReservations", "GetResources"} <= paged


def test_small_pages_hide_nothing_in_any_protocol(aws, trimtab):
    trimtab.stop()
    ec2, dns, names = aws.client("ec2"), aws.client("route53"), ["one", "two", "three"]
    subnet = ec2.create_subnet(VpcId=make_vpc(aws), CidrBlock="10.0.0.0/24")["Subnet"]["SubnetId"]
    for place, name in enumerate(names):
        make_vpc(aws)
        ec2.create_subnet_cidr_reservation(
            SubnetId=subnet, Cidr=f"10.0.0.{16 * (place + 1)}/28", ReservationType="prefix"
        )
        aws.client("iam").create_role(RoleName=name, AssumeRolePolicyDocument="{}")
        for policy in names:
            aws.client("iam").put_role_policy(RoleName=name, PolicyName=policy, PolicyDocument=document("s3:GetObject"))
        aws.client("sqs").create_queue(QueueName=name)
        aws.client("s3").create_bucket(Bucket=name)
        aws.client("apigateway").create_rest_api(name=name)
        target = {"RoleARN": ROLE, "BucketARN": "arn:aws:s3:::one"}
        aws.client("firehose").create_delivery_stream(
            DeliveryStreamName=name, ExtendedS3DestinationConfiguration=target
        )
        zone = dns.create_hosted_zone(Name=f"{name}.test", CallerReference=name)["HostedZone"]["Id"]
        record = {"Name": f"www.{name}.test", "Type": "A", "TTL": 60, "ResourceRecords": [{"Value": "192.0.2.1"}]}
        dns.change_resource_record_sets(
            HostedZoneId=zone, ChangeBatch={"Changes": [{"Action": "CREATE", "ResourceRecordSet": record}]}
        )
    listings = {
        "VPC.ec2": ("DescribeVpcs", "NextToken", 5),
        "SubnetCidrReservation.ec2": ("GetSubnetCidrReservations", "NextToken", 3),
        "Role.iam": ("ListRoles", "Marker", 3),
        "RolePolicy.iam": ("ListRolePolicies", "Marker", 9),
        "Queue.sqs": ("ListQueues", "NextToken", 3),
        "Bucket.s3": ("ListBuckets", "ContinuationToken", 3),
        "RestAPI.apigateway": ("GetRestApis", "position", 3),
        "DeliveryStream.firehose": ("ListDeliveryStreams", "ExclusiveStartDeliveryStreamName", 3),
        "Zone.route53": ("ListHostedZones", "Marker", 3),
        "Record.route53": ("ListResourceRecordSets", "StartRecordName", 6),
    }
    small_pages(aws)
    aws.empty_pages = True

    manifests = imported(trimtab, *flags_for(listings))
    assert Counter(map(kind_of, manifests)) == {kind: count for kind, (_, _, count) in listings.items()}
    for action, token, _ in listings.values():
        assert any(token in call.params for call in aws.calls(action)), f"{action} had one page"
    for kind in ("Role.iam", "Queue.sqs", "Bucket.s3", "RestAPI.apigateway", "DeliveryStream.firehose"):
        assert sorted(stem(obj) for obj in manifests if kind_of(obj) == kind) == sorted(names)


@pytest.mark.parametrize(
    ("filler", "words"), [(0, "repeats a page token"), pytest.param(31 << 20, "large", marks=pytest.mark.full)]
)
def test_a_listing_that_cannot_be_finished_is_an_error(aws, trimtab, filler, words):
    aws.client("sqs").create_queue(QueueName="jobs")
    page = {"QueueUrls": [f"{aws.url}/{ACCOUNT}/jobs"], "NextToken": "again", "Filler": "x" * filler}
    aws.canned("ListQueues", json.dumps(page).encode(), 200, times=None)
    found = run_import(trimtab, "--kind=Queue", "--kind=VPC", status=1)
    assert [obj["kind"] for obj in found.manifests] == ["VPC"]
    assert found.not_listed["failed, in whole or in part"] == ["Queue.sqs"]
    assert re.search(f"cannot list Queue.sqs.aws.upbound.io: .*{words}", found.stderr), found.stderr


# ---- Kinds under two parents ----

NESTED = {
    **dict.fromkeys(("API.apigatewayv2", "RestAPI.apigateway", "UserPool.cognitoidp", "Cluster.ecs"), 2),
    **dict.fromkeys((f"{kind}.apigatewayv2" for kind in ("Integration", "IntegrationResponse", "Route")), 4),
    **dict.fromkeys((f"{kind}.apigateway" for kind in ("Resource", "Method", "MethodResponse", "Integration")), 4),
    **dict.fromkeys((f"{kind}.cognitoidp" for kind in ("UserGroup", "User", "UserInGroup")), 4),
    **dict.fromkeys(("RouteResponse.apigatewayv2", "IntegrationResponse.apigateway", "Service.ecs"), 4),
    "TaskDefinition.ecs": 1,
}


def make_nested(aws, outer):
    """Under each sort of parent, two children with the same names as in every other, and something under each."""
    sockets, rest, users, ecs = map(aws.client, ("apigatewayv2", "apigateway", "cognito-idp", "ecs"))
    api = sockets.create_api(Name=outer, ProtocolType="WEBSOCKET", RouteSelectionExpression="$request.body.action")
    api, made = {"ApiId": api["ApiId"]}, rest.create_rest_api(name=outer)
    pool = {"UserPoolId": users.create_user_pool(PoolName=outer)["UserPool"]["Id"]}
    ecs.create_cluster(clusterName=outer)
    for name in ("left", "right"):
        integration = sockets.create_integration(
            **api, IntegrationType="HTTP", IntegrationMethod="POST", IntegrationUri="https://example.com"
        )["IntegrationId"]
        sockets.create_integration_response(**api, IntegrationId=integration, IntegrationResponseKey="/200/")
        route = sockets.create_route(**api, RouteKey=name)["RouteId"]
        sockets.create_route_response(**api, RouteId=route, RouteResponseKey="$default")
        resource = rest.create_resource(restApiId=made["id"], parentId=made["rootResourceId"], pathPart=name)["id"]
        method = {"restApiId": made["id"], "resourceId": resource, "httpMethod": "GET"}
        rest.put_method(**method, authorizationType="NONE")
        rest.put_method_response(**method, statusCode="200")
        rest.put_integration(**method, type="MOCK")
        rest.put_integration_response(**method, statusCode="200")
        users.create_group(**pool, GroupName=name)
        users.admin_create_user(**pool, Username=name, MessageAction="SUPPRESS")
        users.admin_add_user_to_group(**pool, Username=name, GroupName=name)
        ecs.create_service(cluster=outer, serviceName=name, taskDefinition="web", desiredCount=1)


@pytest.mark.full
@pytest.mark.kinds(*cluster_scoped(*NESTED))
def test_kinds_under_two_parents_are_imported_with_no_write(kube, aws, trimtab, wait_quiet):
    containers = [{"name": "web", "image": "web", "memory": 128}]
    aws.client("ecs").register_task_definition(family="web", containerDefinitions=containers)
    for outer in ("north", "south"):
        make_nested(aws, outer)
    small_pages(aws)

    manifests = imported(trimtab, *flags_for(NESTED))
    assert Counter(map(kind_of, manifests)) == NESTED
    kube.wait_ready(kube.apply(manifests), timeout=90)
    wait_quiet()
    assert aws.writes() == []
    again = run_import(trimtab, *flags_for(NESTED))
    assert (again.manifests, again.left_out["managed already"]) == ([], NESTED)


# ---- The summary ----


def test_the_summary_gives_a_reason_for_all_that_is_not_printed(kube, aws, trimtab):
    ec2, iam, kms = map(aws.client, ("ec2", "iam", "kms"))
    ready(kube, vpc())
    team = [{"Key": "team", "Value": "shop"}]
    network = make_vpc(aws)
    gateway = ec2.create_internet_gateway()["InternetGateway"]["InternetGatewayId"]
    ec2.attach_internet_gateway(VpcId=network, InternetGatewayId=gateway)
    [main] = ec2.describe_route_tables(Filters=[{"Name": "vpc-id", "Values": [network]}])["RouteTables"]
    route = {"routeTableId": main["RouteTableId"], "gatewayId": gateway}
    for destination in ("192.0.2.0/24", "198.51.100.0/24"):
        ec2.create_route(RouteTableId=route["routeTableId"], DestinationCidrBlock=destination, GatewayId=gateway)
    iam.create_role(RoleName="app", AssumeRolePolicyDocument="{}", Tags=team)
    iam.create_role(RoleName="denied", AssumeRolePolicyDocument="{}")
    iam.create_service_linked_role(AWSServiceName="autoscaling.amazonaws.com")
    kms.create_key()
    aws.client("sqs").create_queue(QueueName="jobs")
    aws.fail("GetRole", "AccessDenied", 403, times=None, when=lambda call: call.params["RoleName"] == "denied")
    flags = flags_for(["VPC", "Route.ec2", "Role", "QueuePolicy"])

    found = run_import(trimtab, *flags, status=1)
    assert found.left_out.pop("AWS's own")["Route.ec2"] >= 3
    assert found.left_out == {
        "could not be read": {"Role.iam": 1},
        "managed already": {"VPC.ec2": 1},
        "held inline by another resource": {"Route.ec2": 2},
        "made by a service": {"Role.iam": 1},
        "deleted or not set when read": {"QueuePolicy.sqs": 1},
    }
    assert "left out denied: " in found.stderr
    aws.clear_faults()

    everything = run_import(trimtab, "--tag", "team")
    assert [stem(obj) for obj in everything.manifests] == ["app"]
    assert everything.left_out["without --tag"].items() >= {("Key.kms", 1), ("Queue.sqs", 1), ("Role.iam", 1)}
    assert "SecretVersion.secretsmanager is listed without the versions that are not current" in everything.stderr
    assert "AccessKey.iam" in everything.not_listed["never listed by an import"]
    assert "lambda" in everything.not_listed["optional, and neither active in the cluster nor named by --kind"]

    # Once one route of a main table has an object, the table's manifest holds none, and so the others get their own.
    first = ec2_object("Route", "first", destinationCidrBlock="192.0.2.0/24", **route)
    kube.apply(dressed(first, managementPolicies=["Observe"]) | {"apiVersion": "ec2.aws.upbound.io/v1beta2"})
    [other] = imported(trimtab, "--kind=Route.ec2")
    assert other["spec"]["forProvider"]["destinationCidrBlock"] == "198.51.100.0/24"


def test_a_part_stays_inline_unless_its_optional_kind_is_listed(aws, trimtab):
    sqs = aws.client("sqs")
    sqs.create_queue(QueueName="dead")
    redrive = {"deadLetterTargetArn": f"arn:aws:sqs:{REGION}:{ACCOUNT}:dead", "maxReceiveCount": 3}
    sqs.create_queue(QueueName="jobs", Attributes={"RedrivePolicy": json.dumps(redrive)})
    for kind, holder in (("Queue", "Queue"), ("sqs", "QueueRedrivePolicy")):
        manifests = imported(trimtab, "--kind", kind)
        assert [obj["kind"] for obj in manifests if "redrivePolicy" in obj["spec"]["forProvider"]] == [holder]
