"""What ElastiCache's users, parameter groups, clusters and datastores do beyond the common life, in virtual time."""

import base64
import json

import pytest

from life.shorthand import change, delete, make, until
from life.simulation import condition, unsettled
from rig.front.caches.clusters import CLUSTERS
from rig.front.caches.datastores import DATASTORES
from rig.front.caches.users import USERS
from rig.front.elasticache import caches

OLD, NEW = ({"namespace": "default", "name": "cache-passwords", "key": key} for key in ("old", "new"))
WORDS = ["the-first-Pa55word", "the-second-Pa55word"]


def passwords(aws) -> list[str]:
    return USERS.named(aws, "example").values["Passwords"]


@pytest.mark.parametrize(
    ("example", "fields", "words"),
    [
        ("user", {"noPasswordRequired": True}, "noPasswordRequired excludes passwords"),
        ("user", {"authenticationMode": {"type": "iam"}}, "so remove the passwords"),
        ("user", {"authenticationMode": {"type": "password", "passwordsSecretRef": [OLD]}}, "has passwords, so remove"),
        ("user", {"passwordsSecretRef": []}, "needs a way to sign in"),
        ("user", {"passwordsSecretRef": [OLD, NEW | {"key": "third"}]}, 'cannot use the key "third"'),
        ("cluster", {"engine": ""}, "set engine or replicationGroupId"),
    ],
)
def test_a_spec_that_would_mislead_is_refused_before_any_write(aws, subject, example, fields, words):
    it = subject(f"elasticache/{example}")
    it.spec |= fields
    it.create()
    until(it, "Synced", words)
    assert aws.writes() == []


@pytest.mark.parametrize(
    ("fields", "key"),
    [
        ({}, "attribute.passwords"),
        (
            {"passwordsSecretRef": None, "authenticationMode": {"type": "password", "passwordsSecretRef": [OLD, NEW]}},
            "attribute.authentication_mode.0.passwords",
        ),
    ],
)
def test_a_list_of_passwords_reaches_aws_and_the_connection_secret_alone(aws, subject, fields, key):
    it = subject("elasticache/user")
    it.obj["spec"]["writeConnectionSecretToRef"] = {"namespace": "default", "name": "out"}
    made = make(it, **fields)
    it.world.assert_quiet(it.obj)
    [data] = [secret["data"] for secret in it.kube.secrets() if secret["metadata"]["name"] == "out"]
    assert {name: base64.b64decode(value).decode() for name, value in data.items()} == {
        f"{key}.{n}": word for n, word in enumerate(WORDS)
    }
    assert (passwords(aws), len(aws.writes())) == (WORDS, 1)
    assert "Pa55word" not in json.dumps(made)


def test_a_user_moves_between_ways_to_sign_in(aws, subject):
    it = subject("elasticache/user")
    make(it)
    for fields, words in [
        ({"passwordsSecretRef": [NEW]}, WORDS[1:]),
        ({"passwordsSecretRef": None, "noPasswordRequired": True}, []),
        ({"passwordsWoSecretRef": OLD, "noPasswordRequired": None}, WORDS[:1]),
        ({"passwordsWoSecretRef": None, "authenticationMode": {"type": "iam"}}, []),
        ({"authenticationMode": {"type": "password", "passwordsSecretRef": [NEW, OLD]}}, WORDS[::-1]),
    ]:
        assert (len(change(it, **fields)), passwords(aws)) == (1, words), fields


def test_a_password_that_aws_quotes_is_blotted_out(subject):
    it = subject("elasticache/user")
    it.kube.patch(it.secrets[0], {"stringData": {"new": "tiny-Pa55word"}})
    it.create()
    assert "Pa55word" not in json.dumps(until(it, "Synced", "is too short"))


def test_an_access_string_is_compared_by_meaning(subject):
    it = subject("elasticache/user")
    assert make(it, accessString="+@read  on ~a:*")["status"]["atProvider"]["accessString"] == "on ~a:* -@all +@read"
    assert len(change(it, accessString="on ~a:* +@read -get")) == 1
    assert len(change(it, accessString="on ~a:* -get +@read")) == 1, "the later of two rules wins"


def test_a_group_swaps_its_default_user_in_one_call(aws, subject):
    it = subject("elasticache/user_group")
    aws.client("elasticache").create_user(
        UserId="nobody", UserName="default", Engine="redis", AccessString="off", NoPasswordRequired=True
    )
    make(it, engine="redis", userIds=["everybody"])
    assert [call.error for call in change(it, userIds=["nobody"])] == [None]


def test_parameters_go_twenty_at_a_time_and_reserved_memory_by_way_of_its_rival(subject):
    it = subject("elasticache/parameter_group")
    usual = [{"name": "timeout", "value": "0"}]
    make(it, parameter=usual)
    many = [{"name": f"p{n}", "value": "1"} for n in range(21)] + [{"name": "reserved-memory", "value": "9"}]
    assert [len(call.params["ParameterNameValues"]) for call in change(it, parameter=usual + many)] == [20, 2]
    assert [
        (call.action[:5], call.params["ParameterNameValues"]) for call in change(it, parameter=usual + many[:-1])
    ] == [
        ("Modif", [{"ParameterName": "reserved-memory-percent", "ParameterValue": "0"}]),
        ("Reset", [{"ParameterName": "reserved-memory-percent"}]),
    ]


def test_a_serverless_cache_keeps_the_limits_that_its_spec_never_had(aws, subject):
    it = subject("elasticache/serverless_cache")
    make(it)
    limits = {"DataStorage": {"Minimum": 2, "Unit": "GB"}, "ECPUPerSecond": {"Maximum": 5000}}
    aws.client("elasticache").modify_serverless_cache(ServerlessCacheName="example", CacheUsageLimits=limits)
    [call] = change(it, cacheUsageLimits=[{"dataStorage": [{"maximum": 9, "unit": "GB"}]}])
    assert call.params["CacheUsageLimits"] == limits | {"DataStorage": {"Minimum": 2, "Maximum": 9, "Unit": "GB"}}


def test_memcached_nodes_come_in_the_spec_zones_and_the_last_go(subject):
    it = subject("elasticache/cluster")
    zones = ["us-east-1c", "us-east-1b", "us-east-1a"]
    make(it, engine="memcached", engineVersion="1.6.22", preferredAvailabilityZones=zones[:1])
    it.patch({"numCacheNodes": 3})
    until(it, "Synced", "needs a zone for each of the 3 nodes")
    assert [call.params["NewAvailabilityZones"] for call in change(it, preferredAvailabilityZones=zones)] == [zones[1:]]
    assert [call.params["CacheNodeIdsToRemove"] for call in change(it, numCacheNodes=1)] == [["0002", "0003"]]


def test_a_node_of_a_group_is_made_again_with_nothing_that_it_has_from_the_group(aws, subject):
    it = subject("elasticache/cluster")
    aws.client("elasticache").create_replication_group(
        ReplicationGroupId="main", ReplicationGroupDescription="main", Engine="redis", CacheNodeType="cache.t4g.small"
    )
    it.spec = {"region": "us-east-1", "replicationGroupId": "main"}
    make(it)
    it.world.rest(it.obj)
    assert it.get()["spec"]["forProvider"]["nodeType"] == "cache.t4g.small"
    it.interfere(None)
    it.world.wait(it.obj, lambda _: [] if aws.writes()[1:] else ["nothing is made"])
    assert aws.writes()[1].params.keys() <= {"CacheClusterId", "ReplicationGroupId", "Tags", "AutoMinorVersionUpgrade"}


def test_nothing_is_sent_to_a_cluster_that_reboots(aws, subject):
    it = subject("elasticache/cluster")
    make(it)
    CLUSTERS.named(aws, "example").status = "rebooting cluster nodes"
    aws.forget_calls()
    it.world.stepper.forget_reads()
    it.patch({"snapshotRetentionLimit": 2})
    until(it, "Ready", "rebooting")
    assert aws.writes() == []


def test_a_change_that_waits_for_the_window_is_sent_once_and_a_delete_takes_its_snapshot(subject):
    it = subject("elasticache/cluster")
    make(it, applyImmediately=None, finalSnapshotIdentifier="last")
    assert len(change(it, nodeType="cache.m7g.large")) == 1
    it.world.assert_quiet(it.obj)
    assert it.get()["status"]["atProvider"]["nodeType"] == "cache.t4g.small"
    assert len(change(it, applyImmediately=True)) == 1
    assert [call.params["FinalSnapshotIdentifier"] for call in delete(it)] == ["last"]


def test_a_datastore_outlives_a_failover_and_its_primary_outlives_it(aws, subject):
    it = subject("elasticache/global_replication_group")
    make(it, parameterGroupName="tuned")
    assert ["CacheParameterGroupName" in call.params for call in change(it, engineVersion="7.1")] == [False]
    assert [call.params["CacheParameterGroupName"] for call in change(it, engineVersion="8.0")] == ["tuned"]
    members = DATASTORES.named(aws, "ldgnf-sessions").values["Members"]
    members[:] = [members[0] | {"Role": "SECONDARY"}, members[0] | {"ReplicationGroupId": "west"}]
    it.world.rest(it.obj)
    assert it.world.wait(it.obj, unsettled)["status"]["atProvider"]["primaryReplicationGroupId"] == "west"
    members.pop()
    assert [call.params["RetainPrimaryReplicationGroup"] for call in delete(it)] == [True]


@pytest.mark.parametrize("state", ["creating", "modifying"])
def test_a_group_that_is_too_busy_to_show_its_tags_is_still_deleted(aws, subject, state):
    it = subject("elasticache/replication_group")
    caches(aws).slow = state == "creating"
    it.create()
    if state == "modifying":
        it.world.wait(it.obj, unsettled)
        caches(aws).slow = True
        it.patch({"description": "second"})
    it.world.wait(it.obj, lambda _: [] if aws.writes(state[:5].title() + "*") else ["nothing is sent"])
    aws.skew += 600
    it.world.stepper.forget_reads()
    it.kube.delete(it.obj)
    began = it.world.stepper.now()
    assert it.world.wait(it.obj, lambda obj: ["wait"] if obj and it.world.stepper.now() < began + 60_000 else [])
    caches(aws).slow = False
    it.world.wait(it.obj, lambda obj: ["it has not gone"] if obj else [])
    assert caches(aws).groups == {}


def test_a_primary_does_not_undo_what_its_datastore_changes(aws, subject):
    it = subject("elasticache/replication_group")
    make(it, engine=None, engineVersion=None, parameterGroupName="tuned")
    it.world.rest(it.obj)
    assert it.get()["spec"]["forProvider"]["engine"] == "redis"
    caches(aws).named("example").values |= {
        "CacheParameterGroupName": "global-datastore-sessions-1a2b",
        "Engine": "valkey",
        "EngineVersion": "8.0.1",
    }
    assert [call.params.keys() & {"Engine", "CacheParameterGroupName"} for call in change(it, description="b")] == [
        set()
    ]
    it.world.assert_quiet(it.obj)


def test_a_cluster_that_aws_could_not_make_is_not_ready(aws, subject):
    it = subject("elasticache/cluster")
    make(it)
    CLUSTERS.named(aws, "example").status = "create-failed"
    assert condition(until(it, "Ready", "create-failed"), "Ready")["status"] == "False"


def test_a_datastore_takes_a_space_for_no_description(subject):
    it = subject("elasticache/global_replication_group")
    make(it, globalReplicationGroupDescription="Sessions")
    assert [
        call.params["GlobalReplicationGroupDescription"] for call in change(it, globalReplicationGroupDescription="")
    ] == [" "]
    assert change(it, globalReplicationGroupDescription=" ") == []
