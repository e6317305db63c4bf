"""Each kind, made by upstream's engine and taken over by trimtab, and the other way round."""

import pytest

from e2e import kinds, upstream
from e2e.shorthand import at_provider, differences
from oracle.tofu import Tofu, snake
from rig import quiet, wait_for
from rig.front.control import REGION
from rig.managed import external_name

NAME = "subject"
TYPES = {
    "ManagedPrefixList": "aws_ec2_managed_prefix_list",
    "ManagedPrefixListEntry": "aws_ec2_managed_prefix_list_entry",
    "SecurityGroupIngressRule": "aws_vpc_security_group_ingress_rule",
    "SecurityGroupEgressRule": "aws_vpc_security_group_egress_rule",
    "Bucket": "aws_s3_bucket",
    "MultiRegionAccessPoint": "aws_s3control_multi_region_access_point",
    "Policy": "aws_iam_policy",
}
# The argument that upstream fills from the external name.
NAMED_BY = {"Bucket": "bucket", "KeyPair": "key_name", "Policy": "name"}
# Terraform imports some kinds by other words than their ids.
IMPORT_IDS = {
    "Route": "{routeTableId}_{destinationCidrBlock}",
    "RouteTableAssociation": "{subnetId}/{routeTableId}",
    "DefaultRouteTable": "{vpcId}",
}
# AWS does not return these, so any import has them to set in Terraform's own state.
UNREAD = {
    "public_key",
    "force_destroy",
    "revoke_rules_on_delete",
    "default_route_table_id",
    "user_data_replace_on_change",
}
# Nor does it return these for a target group of this type.
UNREAD |= {"lambda_multi_value_headers_enabled", "proxy_protocol_v2"}
MODULES = {k: m for k, m in kinds.modules().items() if k.endswith(".upbound.io")}


def to_arguments(value, schema):
    if isinstance(value, list):
        return [to_arguments(item, schema["items"]) for item in value]
    if isinstance(value, dict) and "properties" in schema:
        return {snake(name): to_arguments(inner, schema["properties"][name]) for name, inner in value.items()}
    return value


def from_state(value, schema, empty):
    """Terraform's state in the schema's shape, without the values in `empty`."""
    if isinstance(value, list):
        return [from_state(item, schema["items"], empty) for item in value]
    if isinstance(value, dict) and "properties" in schema:
        found = {name: from_state(value.get(snake(name)), inner, empty) for name, inner in schema["properties"].items()}
        return {name: inner for name, inner in found.items() if inner not in empty}
    return value


class Subject:
    def __init__(self, kind, trimtab, folder):
        self.entry, self.kind = MODULES[kind].entry(trimtab.aws), kind.partition(".")[0]
        crd = next(crd["spec"] for crd in trimtab.crds() if crd["spec"]["names"]["kind"] == self.kind)
        schema = crd["versions"][0]["schema"]["openAPIV3Schema"]["properties"]
        self.spec_schema = schema["spec"]["properties"]["forProvider"]
        self.status_schema = schema["status"]["properties"]["atProvider"]
        fields = self.spec_schema["properties"]
        self.spec = self.entry.spec | ({"region": REGION} if "region" in fields else {})
        if self.spec.get("interfaceType") == "interface":  # Terraform takes only the special types
            del self.spec["interfaceType"]
        head = {"apiVersion": f"{crd['group']}/v1beta1", "kind": self.kind, "metadata": {"name": NAME}}
        self.manifest = head | {"spec": {"forProvider": self.spec}}
        arguments = to_arguments(self.spec, self.spec_schema)
        arguments |= {"tags": upstream.default_tags(head)} if "tags" in fields else {}
        arguments |= {NAMED_BY[self.kind]: NAME} if self.kind in NAMED_BY else {}
        if self.kind == "DefaultRouteTable":  # in JSON, a route must name every argument
            blank = dict.fromkeys(
                snake(name) for name in fields["route"]["items"]["properties"] if not name.endswith(("Ref", "Selector"))
            )
            arguments["route"] = [blank | route for route in arguments["route"]]
        if self.kind == "LBListener":  # an import reads the one target group in both of its spellings
            [action] = arguments["default_action"]
            action["forward"] = [{"target_group": [{"arn": action["target_group_arn"]}]}]
        self.tofu = Tofu(trimtab, folder, {TYPES.get(self.kind, f"aws_{snake(self.kind)}"): {"subject": arguments}})


@pytest.fixture(params=MODULES)
def subject(request, unstarted_trimtab, tmp_path):
    unstarted_trimtab.flags["kinds"] = request.param
    unstarted_trimtab.install_crds()
    return Subject(request.param, unstarted_trimtab, tmp_path)


def test_what_terraform_made_is_taken_over_with_no_write(subject, kube, aws, unstarted_trimtab):
    state = subject.tofu.create()
    shown = from_state(state, subject.status_schema, (None, [], {}))
    # Everything is late-initialised, which is more than upstream does for some kinds.
    late = from_state(state, subject.spec_schema, (None, [], {}, "", 0))
    late = {name: value for name, value in late.items() if name not in subject.spec}
    name = NAME if subject.kind in NAMED_BY else state["id"]
    obj = upstream.leave(kube, subject.manifest, name, at_provider=shown, late=late)
    unstarted_trimtab.start()
    upstream.wait_taken_over(kube, wait_for, [obj])
    quiet.wait_quiet(unstarted_trimtab)
    quiet.assert_quiet(unstarted_trimtab, polls=2)
    assert aws.writes() == []
    ours = at_provider(kube.wait_ready(obj))
    assert differences({name: value for name, value in shown.items() if value}, ours) == []


def test_what_trimtab_made_imports_with_an_empty_plan(subject, kube, unstarted_trimtab):
    unstarted_trimtab.start()
    obj = kube.wait_ready(kube.apply(subject.manifest))
    unstarted_trimtab.stop()
    assert external_name(obj)
    changes = subject.tofu.changes_after_import(IMPORT_IDS.get(subject.kind, "{id}").format(**at_provider(obj)))
    assert {name: change for name, change in changes.items() if name not in UNREAD} == {}, changes
