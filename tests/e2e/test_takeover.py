"""The switch from upstream, and the way back. `make oracle` does this for every kind, with upstream's own engine."""

import datetime

import pytest

from e2e import upstream
from e2e.shorthand import make_vpc, managed, rule, vpc, vpcs, wait_new_id
from rig import wait_for
from rig.managed import FINALIZER, annotations, ec2_object, external_name


def tagged(resource_type, manifest):
    tags = [{"Key": key, "Value": value} for key, value in upstream.default_tags(manifest).items()]
    return {"TagSpecifications": [{"ResourceType": resource_type, "Tags": tags}]}


def left_by_upstream(kube, ec2):
    own = {"name": "net"}
    gateway, table = (ec2_object(kind, "net", vpcIdRef=own) for kind in ("InternetGateway", "RouteTable"))
    group = ec2_object("SecurityGroup", "net", vpcIdRef=own)
    route = ec2_object("Route", "out", routeTableIdRef=own, gatewayIdRef=own, destinationCidrBlock="0.0.0.0/0")
    ingress = rule(securityGroupIdRef=own)

    net = ec2.create_vpc(CidrBlock="10.0.0.0/16", **tagged("vpc", vpc()))["Vpc"]["VpcId"]
    igw = ec2.create_internet_gateway(**tagged("internet-gateway", gateway))["InternetGateway"]["InternetGatewayId"]
    ec2.attach_internet_gateway(InternetGatewayId=igw, VpcId=net)
    rtb = ec2.create_route_table(VpcId=net, **tagged("route-table", table))["RouteTable"]["RouteTableId"]
    ec2.create_route(RouteTableId=rtb, DestinationCidrBlock="0.0.0.0/0", GatewayId=igw)
    generated = {"GroupName": "terraform-20250101000000000100000001", "Description": "Managed by Terraform"}
    sg = ec2.create_security_group(VpcId=net, **generated, **tagged("security-group", group))["GroupId"]
    https = [{"IpProtocol": "tcp", "FromPort": 443, "ToPort": 443, "IpRanges": [{"CidrIp": "10.0.0.0/8"}]}]
    made = ec2.authorize_security_group_ingress(
        GroupId=sg, IpPermissions=https, **tagged("security-group-rule", ingress)
    )

    def leave(manifest, name, resolved=None, **late):
        late |= {} if manifest is route else {"tags": upstream.default_tags(manifest)}
        return upstream.leave(kube, manifest, name, at_provider={"id": name}, resolved=resolved, late=late)

    return [
        leave(vpc(), net, enableDnsSupport=True, instanceTenancy="default"),
        leave(gateway, igw, {"vpcId": net}),
        leave(table, rtb, {"vpcId": net}),
        leave(route, f"{rtb}_0.0.0.0/0", {"routeTableId": rtb, "gatewayId": igw}),
        leave(ingress, made["SecurityGroupRules"][0]["SecurityGroupRuleId"], {"securityGroupId": sg}),
        leave(group, sg, {"vpcId": net}, description=generated["Description"]),
    ]


def test_a_network_is_taken_over_with_no_write(cluster, kube, aws, unstarted_trimtab, wait_quiet, assert_quiet):
    unstarted_trimtab.install_crds()
    before = left_by_upstream(kube, aws.client("ec2"))
    unstarted_trimtab.start()
    upstream.wait_taken_over(kube, wait_for, before)
    wait_quiet()
    assert_quiet()
    assert aws.writes() == []
    for old, new in zip(before, kube.wait_ready(before), strict=True):
        assert annotations(old).items() <= annotations(new).items()
        assert (new["spec"], new["metadata"]["finalizers"]) == (old["spec"], [FINALIZER])
    assert kube.get("ProviderConfig", "default")["status"]["users"] == len(before)
    assert [write for write in cluster.audit.writes() if write.resource == "providerconfigusages"] == []

    *_, ingress, group = before
    aws.client("ec2").delete_security_group(GroupId=external_name(group))
    wait_new_id(kube, ingress, external_name(ingress))


@pytest.mark.kinds("LBTargetGroup.elbv2.aws.upbound.io")
def test_a_late_initialised_block_switches_nothing_on(kube, aws, unstarted_trimtab, wait_quiet):
    unstarted_trimtab.install_crds()
    spec = {"name": "web", "port": 80, "protocol": "HTTP", "vpcId": make_vpc(aws)}
    made = aws.client("elbv2").create_target_group(**{name[0].upper() + name[1:]: spec[name] for name in spec})
    arn = made["TargetGroups"][0]["TargetGroupArn"]
    manifest = managed("LBTargetGroup.elbv2.aws.upbound.io", "web", region="us-east-1", **spec)
    late = {"stickiness": [{"type": "lb_cookie", "cookieDuration": 86400}]}
    obj = upstream.leave(kube, manifest, arn, at_provider={"id": arn}, late=late)
    unstarted_trimtab.start(skip_default_tags=True)
    upstream.wait_taken_over(kube, wait_for, [obj])
    wait_quiet()
    assert aws.writes() == []


def test_a_create_that_lands_after_the_switch_is_not_repeated(kube, aws, unstarted_trimtab):
    unstarted_trimtab.install_crds()
    manifest = vpc()
    now = f"{datetime.datetime.now(datetime.UTC):%Y-%m-%dT%H:%M:%SZ}"
    marks = {f"crossplane.io/external-create-{mark}": now for mark in ("pending", "succeeded")}
    manifest["metadata"] |= {"annotations": marks, "finalizers": [FINALIZER]}
    kube.apply(manifest)
    unstarted_trimtab.start(settle="1m")
    kube.wait_condition(manifest, "Synced", "False", message="the outcome of a create is unknown")
    made = aws.client("ec2").create_vpc(CidrBlock="10.0.0.0/16", **tagged("vpc", manifest))["Vpc"]["VpcId"]
    assert external_name(kube.wait_ready(manifest)) == made
    assert (list(vpcs(aws)), aws.writes()) == ([made], [])
