"""The history says who is behind each write, and loses none."""

import pytest

from e2e.shorthand import annotate, make_group, managed, ready, rule, vpc
from rig import wait_for
from rig.managed import EXTERNAL_NAME, ec2_object, edit, external_name


def last_write(trimtab, subject, action, count=1):
    def found():
        return [entry for entry in trimtab.history(subject) if entry["action"] == action][count - 1 :]

    entry = wait_for(found, what=f"{action} number {count}")[0]
    return {name: entry[name] for name in ("reason", "manager", "source", "principals") if name in entry}


def test_an_edit_names_its_field_manager(kube, aws, trimtab):
    kube.wait_ready(kube.apply(vpc(enableDnsHostnames=True), manager="argocd"))
    assert last_write(trimtab, "vpc/net", "CreateVpc") == {"reason": "new", "manager": "argocd"}

    trimtab.stop()
    kube.patch(vpc(), edit(enableDnsHostnames=False), manager="kubectl-edit")
    kube.patch(vpc(), edit(tags={"b": "2"}), manager="cost-bot")
    trimtab.start()
    assert last_write(trimtab, "vpc/net", "ModifyVpcAttribute", 2) == {"reason": "edit", "manager": "kubectl-edit"}
    assert last_write(trimtab, "vpc/net", "CreateTags") == {"reason": "edit", "manager": "cost-bot"}
    kube.wait_ready(vpc())

    aws.client("ec2").modify_vpc_attribute(VpcId=external_name(kube.get(vpc())), EnableDnsHostnames={"Value": True})
    assert last_write(trimtab, "vpc/net", "ModifyVpcAttribute", 3) == {"reason": "drift"}
    shown = trimtab.command("journal", "history", "--state-dir", trimtab.state_dir).stdout.splitlines()
    assert any(line[shown[0].index("BY") :].startswith("kubectl-edit ") for line in shown)

    entries = trimtab.history()
    logged = trimtab.logs("called AWS")
    assert [
        {name: line[name] for name in entry if name not in ("seq", "time")}
        for entry, line in zip(entries, logged, strict=True)
    ] == [{name: entry[name] for name in entry if name not in ("seq", "time")} for entry in entries]


def test_a_value_that_follows_its_target_is_put_down_to_the_reference(kube, aws, trimtab):
    source = ec2_object("SecurityGroup", "source", name="source", description="source")
    ssh = rule(securityGroupId=make_group(aws, "web"), referencedSecurityGroupIdRef={"name": "source"})
    del ssh["spec"]["forProvider"]["cidrIpv4"]
    kube.wait_ready(kube.apply([source, ssh]))
    kube.patch(source, annotate({EXTERNAL_NAME: make_group(aws, "another")}))
    assert last_write(trimtab, "rule", "ModifySecurityGroupRules") == {"reason": "edit", "source": "reference"}


@pytest.mark.kinds("Instance.rds")
def test_a_rotated_secret_is_an_edit_by_whoever_wrote_it(kube, aws, trimtab):
    place = {"name": "db", "namespace": "default"}
    secret = {"apiVersion": "v1", "kind": "Secret", "metadata": place, "stringData": {"password": "first-password"}}
    kube.apply(secret)
    spec = {"region": "us-east-1", "engine": "postgres", "instanceClass": "db.t3.micro", "allocatedStorage": 20}
    spec |= {"username": "app", "identifier": "db", "passwordSecretRef": place | {"key": "password"}}
    ready(kube, managed("Instance.rds.aws.upbound.io", "db", **spec) | {"apiVersion": "rds.aws.upbound.io/v1beta3"})
    kube.patch(secret, {"stringData": {"password": "second-password"}}, manager="external-secrets")
    wanted = {"reason": "edit", "manager": "external-secrets", "source": "Secret default/db"}
    assert last_write(trimtab, "db", "ModifyDBInstance") == wanted
    assert "second-password" not in trimtab.output()


@pytest.mark.parametrize("action", ["CreateVpc", "CreateTags", "DeleteVpc"])
def test_a_write_in_flight_at_a_kill_is_in_the_history(kube, aws, trimtab, action):
    if action != "CreateVpc":
        ready(kube, vpc())
    with aws.hold(action, executed=True) as hold:
        kube.delete(vpc()) if action == "DeleteVpc" else kube.apply(vpc(tags={"a": "b"}))
        hold.wait()
        assert trimtab.logs("calling AWS", action=action, name="net")
        trimtab.kill("planner")
    wait_for(lambda: trimtab.logs("called AWS", action=action, code="Interrupted"))
    kube.wait_gone(vpc()) if action == "DeleteVpc" else kube.wait_ready(vpc())
    trimtab.restart()
    [entry] = [entry for entry in trimtab.history() if entry["action"] == action]
    assert (entry["outcome"], entry["code"]) == ("unknown", "Interrupted")
