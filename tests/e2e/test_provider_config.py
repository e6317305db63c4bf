"""A ProviderConfig's users, its Secret, and the connection Secrets that objects write."""

from e2e.shorthand import complaint, dressed, ready, vpc, vpcs
from rig import wait_for

IN_USE = "in-use.crossplane.io"
CREDENTIALS = ("Secret", "aws-credentials", "crossplane-system")
CONNECTION = {"name": "connection", "namespace": "crossplane-system"}


def users(kube, name="default"):
    return kube.get("ProviderConfig", name).get("status", {}).get("users", 0)


def test_a_config_in_use_outlives_its_users(kube, aws, trimtab):
    made = ready(kube, vpc())
    usage = wait_for(lambda: kube.get("ProviderConfigUsage", made["metadata"]["uid"]))
    assert usage["resourceRef"] == {"apiVersion": made["apiVersion"], "kind": "VPC", "name": "net"}
    assert usage["metadata"]["labels"] == {"crossplane.io/provider-config": "default"}
    assert usage["metadata"]["ownerReferences"][0]["uid"] == made["metadata"]["uid"]
    wait_for(lambda: users(kube) == 1)

    config = kube.get("ProviderConfig", "default")
    assert config["metadata"]["finalizers"] == [IN_USE]
    kube.delete(config)
    kube.wait_condition(config, "Terminating", "True", reason="InUse")
    kube.delete(made)
    kube.wait_gone([made, usage, config])
    assert vpcs(aws) == {}


def test_a_usage_moves_with_the_reference(kube, trimtab):
    trimtab.configure("other")
    made = ready(kube, vpc())
    wait_for(lambda: users(kube) == 1)
    kube.patch(made, {"spec": {"providerConfigRef": {"name": "other"}}})
    wait_for(lambda: (users(kube), users(kube, "other")) == (0, 1))
    wait_for(lambda: kube.get("ProviderConfigUsage", made["metadata"]["uid"])["providerConfigRef"]["name"] == "other")


def test_the_last_good_credentials_serve_a_delete_and_then_the_way_out_is_named(kube, aws, trimtab):
    first, second = ready(kube, vpc("first")), ready(kube, vpc("second"))
    kube.delete(*CREDENTIALS)
    complaint(kube, first, "does not exist")
    kube.delete(first)
    kube.wait_gone(first)
    assert len(vpcs(aws)) == 1

    trimtab.restart(configure=False)
    kube.delete(second)
    complaint(kube, second, "deletionPolicy to Orphan")
    kube.patch(second, {"spec": {"deletionPolicy": "Orphan"}})
    kube.wait_gone(second)
    assert len(vpcs(aws)) == 1


def test_a_new_session_token_is_used_without_a_restart(kube, aws, trimtab):
    old, new = (aws.add_key(aws.key.account, token=f"token-{number}") for number in range(2))
    trimtab.configure(key=old)
    made = ready(kube, vpc())
    aws.remove_key(old)
    complaint(kube, made, "Secret")
    trimtab.configure(key=new)
    kube.wait_ready(made)


def test_a_connection_secret_is_owned_and_comes_back(kube, trimtab, wait_quiet, assert_quiet):
    made = ready(kube, dressed(vpc(), writeConnectionSecretToRef=CONNECTION))
    secret = kube.get("Secret", *CONNECTION.values())
    (owner,) = secret["metadata"]["ownerReferences"]
    assert secret["type"] == "connection.crossplane.io/v1alpha1"
    assert (owner["uid"], owner["controller"], owner["blockOwnerDeletion"]) == (made["metadata"]["uid"], True, True)
    wait_quiet()
    assert_quiet()
    kube.delete("Secret", *CONNECTION.values())
    wait_for(lambda: kube.get("Secret", *CONNECTION.values()))


def test_somebody_elses_secret_is_refused(kube, trimtab):
    before = kube.get(*CREDENTIALS)
    made = dressed(vpc(), writeConnectionSecretToRef=CONNECTION | {"name": CREDENTIALS[1]})
    kube.apply(made)
    complaint(kube, made, "belongs to something else")
    assert kube.get(*CREDENTIALS) == before
