"""Whole stacks as a Composition renders them, wired by matchControllerRef alone."""

import base64
import uuid

import pytest

from rig import load_manifests
from rig.front.call import leaves
from rig.inventory import inventory
from rig.managed import EXAMPLES, external_name
from rig.product import NETWORK_KINDS

pytestmark = pytest.mark.kinds(
    NETWORK_KINDS, "DefaultRouteTable.ec2.aws.upbound.io", "Instance.ec2.aws.upbound.io", "elbv2.aws.upbound.io"
)


def stack(name):
    owner = {"apiVersion": "example.org/v1", "kind": "Stack", "name": name, "uid": str(uuid.uuid4())}
    templates = load_manifests(EXAMPLES / "composition-stack.yaml")[1]["spec"]["pipeline"][0]["input"]["resources"]
    objects = [template["base"] for template in templates]
    for obj, template in zip(objects, templates, strict=True):
        obj["metadata"] = {"name": f"{name}-{template['name']}", "ownerReferences": [owner | {"controller": True}]}
        if obj["kind"] == "LBTargetGroup":
            obj["spec"]["forProvider"]["name"] = name
    return objects


def check_in_aws(aws, objects):
    """Everything that the stack has is in its own VPC, and tied as its selectors ask."""
    ec2, elb, found = aws.client("ec2"), aws.client("elbv2"), inventory(aws)

    def ids(kind):
        return [external_name(obj) for obj in objects if obj["kind"] == kind]

    [vpc], [gateway], [group], [server] = map(ids, ("VPC", "InternetGateway", "SecurityGroup", "Instance"))
    [table] = ec2.describe_route_tables(RouteTableIds=ids("DefaultRouteTable"))["RouteTables"]
    [balancer] = elb.describe_load_balancers(LoadBalancerArns=ids("LB"))["LoadBalancers"]
    [targets] = elb.describe_target_groups(TargetGroupArns=ids("LBTargetGroup"))["TargetGroups"]
    [instance] = ec2.describe_instances(InstanceIds=[server])["Reservations"][0]["Instances"]
    homes = [
        table,
        balancer,
        targets,
        instance,
        found["SecurityGroup"][group],
        *map(found["Subnet"].get, ids("Subnet")),
    ]
    assert {item["VpcId"] for item in [*homes, *found["InternetGateway"][gateway]["Attachments"]]} == {vpc}
    assert {route["GatewayId"] for route in table["Routes"]} == {"local", gateway}
    assert sorted(zone["SubnetId"] for zone in balancer["AvailabilityZones"]) == sorted(ids("Subnet"))
    assert [each["GroupId"] for each in instance["SecurityGroups"]] == [group]
    rules = [found["SecurityGroupIngressRule"][id] for id in ids("SecurityGroupIngressRule")]
    assert [(r["GroupId"], r["IpProtocol"], r.get("ReferencedGroupInfo", {}).get("GroupId")) for r in rules] == [
        (group, "-1", group),
        (group, "tcp", None),
        (group, "udp", None),
    ]
    user_data = ec2.describe_instance_attribute(InstanceId=server, Attribute="userData")["UserData"]["Value"]
    assert base64.b64decode(user_data) == b"#cloud-config\npackages: [nginx]\n"


def test_two_stacks_become_ready_stay_silent_never_cross_and_go(kube, aws, unstarted_trimtab, wait_quiet, assert_quiet):
    blue, green = stack("blue"), stack("green")
    unstarted_trimtab.install_crds()
    kube.apply([*reversed(blue), *green])
    unstarted_trimtab.start()
    blue, green = kube.wait_ready(blue), kube.wait_ready(green)
    check_in_aws(aws, blue)
    check_in_aws(aws, green)
    wait_quiet()
    assert_quiet()

    aws.forget_calls()
    kube.delete(blue)
    kube.wait_gone(blue)
    assert not {external_name(obj) for obj in green} & set(leaves([call.params for call in aws.writes()]))
    check_in_aws(aws, kube.wait_ready(green))

    kube.delete(green)
    kube.wait_gone(green)
    elb, reservations = aws.client("elbv2"), aws.client("ec2").describe_instances()["Reservations"]
    assert inventory(aws) == {}
    assert elb.describe_load_balancers()["LoadBalancers"] == elb.describe_target_groups()["TargetGroups"] == []
    assert [each["Instances"][0]["State"]["Name"] for each in reservations] == ["terminated"] * 2
