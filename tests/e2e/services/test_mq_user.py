"""The one kind whose only version is v1alpha1."""

import copy

from e2e.examples import kinds_of
from e2e.shorthand import gone, ready, within
from life.example import load
from rig.managed import external_name


def test_a_user_is_served_as_v1alpha1_in_both_scopes(kube, aws, unstarted_trimtab):
    broker, example = load("mq/broker"), load("mq/user")
    user = copy.deepcopy(example.manifest)
    local = within("default", copy.deepcopy(user), providerConfigRef={"kind": "ProviderConfig", "name": "default"})
    unstarted_trimtab.start(kinds=kinds_of([broker.manifest, user, local]))
    for scope in ("aws", "aws.m"):
        crd = kube.get("CustomResourceDefinition", f"users.mq.{scope}.upbound.io")
        assert [(each["name"], each["storage"]) for each in crd["spec"]["versions"]] == [("v1alpha1", True)]
    kube.apply([*broker.secrets, *example.secrets])
    parent = copy.deepcopy(broker.manifest) | {"metadata": {"name": "broker"}}
    parent["spec"]["initProvider"] = {"user": parent["spec"]["forProvider"].pop("user")}
    id = external_name(ready(kube, parent))
    local["spec"] = {"forProvider": {"region": "us-east-1", "brokerId": id, "username": "local"}}
    local["spec"]["forProvider"]["passwordSecretRef"] = {"name": "user-password", "key": "value"}
    made = kube.wait_ready(kube.apply([user, local]))
    assert [external_name(each) for each in made] == ["app", "local"]
    gone(kube, [user, local])
    for action in ("CreateUser", "DeleteUser"):
        assert sorted(call.params["Username"] for call in aws.writes(action)) == ["app", "local"]
