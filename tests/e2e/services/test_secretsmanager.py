"""Secrets, their recovery windows and replicas, and versions, whose values must show nowhere."""

import base64
import json
import re

import pytest
import yaml

from e2e.examples import lives_cleanly
from e2e.kinds._access import grant
from e2e.kinds._secretsmanager import REFERENCE, VALUE, source
from e2e.shorthand import actions, at_provider, complaint, dressed, managed, ready, wait_new_id
from rig import wait_for
from rig.front import REGION, secretsmanager
from rig.managed import edit, external_name

SECRET, VERSION, POLICY = (f"Secret{part}.secretsmanager.aws.upbound.io" for part in ("", "Version", "Policy"))
pytestmark = pytest.mark.kinds(SECRET, VERSION, POLICY)


@pytest.fixture
def manager(aws):
    return aws.client("secretsmanager")


@pytest.fixture
def arn(kube, manager):
    """A secret with no value. The Kubernetes Secret has one for it."""
    kube.apply(source(VALUE))
    return manager.create_secret(Name="db")["ARN"]


def version(arn, **fields):
    return managed(VERSION, "db", region=REGION, secretId=arn, **fields)


def current(manager):
    return manager.get_secret_value(SecretId="db", VersionStage="AWSCURRENT").get("SecretString")


def test_a_delete_keeps_to_the_recovery_window(kube, aws, manager, trimtab):
    usual = ready(kube, managed(SECRET, "usual", region=REGION, name="usual"))
    policy = ready(kube, managed(POLICY, "usual", region=REGION, secretArn=external_name(usual), policy=grant("*")))
    brief = ready(kube, managed(SECRET, "brief", region=REGION, replica=[{"region": "us-west-2"}]))
    kube.patch(policy, {"spec": {"managementPolicies": ["Observe", "Delete"]}})
    kube.patch(brief, edit(recoveryWindowInDays=0.5))
    kube.delete([usual, brief])
    complaint(kube, brief, "delete failed: recoveryWindowInDays must be 0, or from 7 to 30")
    assert aws.writes("RemoveRegionsFromReplication") == []
    kube.patch(brief, edit(recoveryWindowInDays=7))
    kube.wait_gone([usual, brief])
    assert {call.params.pop("SecretId"): call.params for call in aws.writes("DeleteSecret")} == {
        external_name(usual): {},
        external_name(brief): {"RecoveryWindowInDays": 7},
    }
    kube.delete(policy)
    kube.wait_gone(policy)

    again = managed(SECRET, "usual", region=REGION, name="usual")
    kube.apply(again)
    complaint(kube, again, "scheduled for deletion")
    manager.restore_secret(SecretId="usual")
    assert external_name(kube.wait_ready(again)) == external_name(usual)


def test_a_failed_replica_is_not_ready(kube, aws, trimtab):
    aws.client("secretsmanager", "us-west-2").create_secret(Name="db")
    secret = managed(SECRET, "db", region=REGION, name="db", replica=[{"region": "us-west-2"}])
    kube.apply(secret)
    kube.wait_condition(secret, "Ready", "False", message="already exists in region us-west-2")
    assert actions(aws) == ["CreateSecret"]


def test_a_value_is_sent_once_for_each_change_and_outlives_its_source(kube, aws, manager, arn, trimtab, wait_quiet):
    with aws.lose_reply("PutSecretValue"):
        made = ready(kube, version(arn, secretStringSecretRef=REFERENCE, versionStages=["AWSCURRENT", "blue"]))
    with aws.lose_reply("PutSecretValue"):
        kube.apply(source("second"))
        second = wait_new_id(kube, made, external_name(made))
    wait_for(lambda: external_name(kube.get(made)) == second)
    trimtab.restart()
    wait_quiet(polls=3)
    assert set(actions(aws)) == {"PutSecretValue"}
    assert (current(manager), len(manager.describe_secret(SecretId=arn)["VersionIdsToStages"])) == ("second", 2)

    manager.put_secret_value(SecretId=arn, SecretString="somebody else's")
    wait_for(lambda: current(manager) == "second")

    kube.delete(source(""))
    complaint(kube, made, "there is no such Secret")
    kube.delete(made)
    kube.wait_gone(made)
    assert manager.get_secret_value(SecretId=arn)["VersionStages"] == ["AWSCURRENT"]
    found = trimtab.rehearse("import", "--region", REGION, "--kind", VERSION)
    assert [external_name(each) for each in yaml.safe_load_all(found.stdout)] == [second], found.stderr


def test_a_rotated_value_is_left_alone(kube, aws, manager, arn, trimtab, wait_quiet):
    made = ready(kube, version("db", secretStringSecretRef=REFERENCE))
    wait_for(lambda: kube.get(made)["spec"]["forProvider"].get("versionStages"))
    for value in ("rotated", "rotated again"):
        manager.put_secret_value(SecretId=arn, SecretString=value)
    wait_for(lambda: "versionStages" not in at_provider(kube.get(made)))
    wait_quiet()
    assert (current(manager), actions(aws)) == ("rotated again", ["PutSecretValue"])

    kube.apply(source("typed"))
    wait_for(lambda: current(manager) == "typed")


def test_a_version_that_aws_has_pruned_is_not_put_back(kube, aws, manager, arn, trimtab, wait_quiet):
    made = ready(kube, version(arn, secretStringSecretRef=REFERENCE))
    for value in ("rotated", "rotated again"):
        manager.put_secret_value(SecretId=arn, SecretString=value)
    secretsmanager.prune(arn)
    assert len(manager.list_secret_version_ids(SecretId=arn, IncludeDeprecated=True)["Versions"]) == 2
    trimtab.restart()
    wait_quiet(polls=3)
    kube.wait_ready(made)
    assert (current(manager), actions(aws)) == ("rotated again", ["PutSecretValue"])
    kube.apply(source("typed"))
    wait_for(lambda: current(manager) == "typed")


def test_a_spec_that_asks_for_awscurrent_undoes_no_rotation(kube, aws, manager, arn, trimtab):
    made = ready(kube, version(arn, secretStringSecretRef=REFERENCE, versionStages=["AWSCURRENT"]))
    rotator = "arn:aws:lambda:us-east-1:123456789012:function:rotate"
    manager.rotate_secret(SecretId=arn, RotationLambdaARN=rotator, RotationRules={"AutomaticallyAfterDays": 30})
    manager.put_secret_value(SecretId=arn, SecretString="rotated")  # as the function would
    complaint(kube, made, "never undoes a rotation")
    assert actions(aws) == ["PutSecretValue"]


def test_write_only_and_binary_values(kube, aws, manager, arn, trimtab, wait_quiet):
    made = ready(kube, version(arn, secretStringWoSecretRef=REFERENCE, secretStringWoVersion=1))
    kube.apply(source("AP8="))
    wait_quiet(2)
    assert current(manager) == VALUE
    kube.patch(made, edit(secretStringWoVersion=2))
    wait_for(lambda: current(manager) == "AP8=")

    kube.patch(made, edit(secretStringWoSecretRef=None, secretBinarySecretRef=REFERENCE))
    wait_for(lambda: manager.get_secret_value(SecretId=arn).get("SecretBinary") == b"\x00\xff")
    kube.patch(made, edit(secretStringWoSecretRef=REFERENCE, secretBinarySecretRef=None))
    wait_for(lambda: current(manager) == "AP8=")
    wait_quiet()
    assert actions(aws) == ["PutSecretValue"] * 4


def test_a_value_shows_nowhere_but_in_the_connection_secret(kube, aws, manager, arn, unstarted_trimtab, tmp_path):
    trimtab, other = unstarted_trimtab.start(debug=True), "staple-of-a-second-kind"
    place = {"namespace": "crossplane-system", "name": "output"}
    obj = dressed(version(arn, secretStringSecretRef=REFERENCE), writeConnectionSecretToRef=place)
    (tmp_path / "version.yaml").write_text(json.dumps(obj))
    seen = []

    def plan(*args):
        for form in ([], ["-o", "json"]):
            done = trimtab.rehearse("plan", "--kinds", VERSION, *form, *args)
            assert done.returncode == 2, done.stderr
            seen.append(done.stdout + done.stderr)

    plan("-f", tmp_path / "version.yaml")
    refusal = json.dumps({"__type": "ValidationException", "message": f"Value '{VALUE}' is not allowed"})
    with aws.canned("PutSecretValue", refusal.encode(), 400, times=None):
        kube.apply(obj)
        seen.append(complaint(kube, obj, "is not allowed"))
    made = kube.wait_ready(obj)
    with aws.fail("PutSecretValue", "AccessDeniedException", 400, times=None):
        kube.apply(source(other))
        seen.append(complaint(kube, obj, "AccessDeniedException"))
        plan()
    wait_new_id(kube, obj, external_name(made))
    published = {"attribute.secret_string": base64.b64encode(other.encode()).decode()}
    wait_for(lambda: (kube.get("Secret", "output", place["namespace"]) or {}).get("data") == published)
    trimtab.stop()

    seen += [trimtab.output(), json.dumps([made, kube.get(obj), kube.events(obj), trimtab.history()])]
    seen += [path.read_bytes().decode("latin-1") for path in trimtab.state_dir.rglob("*") if path.is_file()]
    assert "PutSecretValue" in "".join(seen[-3:])
    for value in (VALUE, other):
        for form in (value, base64.b64encode(value.encode()).decode()):
            assert [text for text in seen if form in text] == []


def test_the_example(unstarted_trimtab):
    lives_cleanly(unstarted_trimtab, "secret")


def test_secrets_past_the_number_of_watches_are_followed_too(cluster, kube, manager, arn, unstarted_trimtab):
    unstarted_trimtab.start(poll="1h")
    others = [
        managed(VERSION, f"v{n}", region=REGION, secretId=arn, secretStringSecretRef=REFERENCE | {"name": f"s{n}"})
        for n in range(260)
    ]
    for obj in kube.apply(others):
        complaint(kube, obj, "there is no such Secret")
    made = ready(kube, version(arn, secretStringSecretRef=REFERENCE))
    kube.apply(source("changed"))
    wait_for(lambda: current(manager) == "changed")
    kube.delete(source("changed"))
    complaint(kube, made, "there is no such Secret")
    watched = {call.uri for call in cluster.audit.requests() if (call.verb, call.resource) == ("watch", "secrets")}
    names = set(re.findall(r"name%3D(s\d+|input)&", " ".join(watched)))
    assert (len(names), "input" in names) == (255, False)  # the credentials have the other watch
