"""What MSK's kinds do beyond the common life."""

import pytest

from life.shorthand import actions, change, delete, make, poll, shown, start, until
from life.values import merged
from rig.front import REGION
from rig.front.kafka import clusters, store

CA = "arn:aws:acm-pca:us-east-1:123456789012:certificate-authority/a"


def volume(**fields) -> dict:
    return {"storageInfo": {"ebsStorageInfo": fields}}


def users(count: int) -> list[str]:
    return [f"arn:aws:secretsmanager:us-east-1:123456789012:secret:AmazonMSK_{n}-abcdef" for n in range(count)]


def test_connectivity_follows_the_create_one_sort_at_a_time(aws, subject):
    it = subject("kafka/cluster")
    outside = {
        "publicAccess": {"type": "SERVICE_PROVIDED_EIPS"},
        "vpcConnectivity": {"clientAuthentication": {"sasl": {"iam": True}}},
    }
    make(it, brokerNodeGroupInfo=it.spec["brokerNodeGroupInfo"] | {"connectivityInfo": outside})
    create, *updates = aws.writes()
    assert "ConnectivityInfo" not in create.params["BrokerNodeGroupInfo"]
    assert [list(call.params["ConnectivityInfo"]) for call in updates] == [["PublicAccess"], ["VpcConnectivity"]]


def test_naming_a_way_to_authenticate_does_not_leave_a_new_cluster_open(aws, subject):
    make(subject("kafka/cluster"))
    assert aws.writes()[0].params["ClientAuthentication"]["Unauthenticated"] == {"Enabled": False}


def ways(aws, it) -> dict:
    return store.resources(aws)[it.name()].values["ClientAuthentication"]


def test_a_cluster_that_somebody_opens_is_closed_unless_the_spec_wants_it_open(aws, subject):
    it = subject("kafka/cluster")
    make(it)
    ways(aws, it)["Unauthenticated"] = {"Enabled": True}
    assert actions(poll(it)) == ["UpdateSecurity"]
    assert clusters.enabled(ways(aws, it)) == {"Sasl.Iam", "Sasl.Scram"}
    change(it, clientAuthentication={"unauthenticated": True})
    assert "Unauthenticated" in clusters.enabled(ways(aws, it))


@pytest.mark.parametrize(
    ("named", "way"), [({"sasl": {"iam": True}}, "Sasl.Iam"), ({"tls": {"certificateAuthorityArns": [CA]}}, "Tls")]
)
def test_an_open_cluster_is_closed_by_its_first_way_to_authenticate_and_not_before(aws, subject, named, way):
    it = subject("kafka/cluster")
    make(it, clientAuthentication=None)
    store.resources(aws)[it.name()].values["ClientAuthentication"] = {"Unauthenticated": {"Enabled": True}}
    assert change(it, clientAuthentication={"sasl": {"scram": False}}) == []
    assert actions(change(it, clientAuthentication=named)) == ["UpdateSecurity"]
    assert clusters.enabled(ways(aws, it)) == {way}


def test_authorities_that_are_listed_but_switched_off_count_as_none(aws, subject):
    it = subject("kafka/cluster")
    make(it)
    idle = {"Enabled": False, "CertificateAuthorityArnList": [CA]}
    ways(aws, it)["Tls"] = idle
    change(it, clientAuthentication={"sasl": {"scram": False}})
    assert clusters.enabled(ways(aws, it)) == {"Sasl.Iam"}
    ways(aws, it)["Tls"] = idle
    change(it, clientAuthentication={"tls": {"certificateAuthorityArns": [CA]}})
    assert clusters.enabled(ways(aws, it)) == {"Sasl.Iam", "Tls"}


def test_certificates_are_switched_with_their_authorities(subject):
    it = subject("kafka/cluster")
    make(it)
    for arns in ([CA], []):
        [update] = change(it, clientAuthentication={"tls": {"certificateAuthorityArns": arns}})
        assert update.params["ClientAuthentication"]["Tls"]["Enabled"] == bool(arns)
        assert update.params["ClientAuthentication"]["Sasl"]["Iam"] == {"Enabled": True}


def test_a_new_version_takes_its_new_settings_along(subject):
    it = subject("kafka/cluster")
    make(it)
    [upgrade] = change(it, kafkaVersion="3.9.x", configurationInfo={"arn": it.known["tuned"]["arn"], "revision": 1})
    assert (upgrade.action, upgrade.params["ConfigurationInfo"]["Revision"]) == ("UpdateClusterKafkaVersion", 1)


def test_an_operation_that_fails_gives_its_reason(aws, subject):
    it = subject("kafka/cluster")
    make(it)
    clusters.failures(aws).append("The zone has no such brokers.")
    it.patch({"brokerNodeGroupInfo": {"instanceType": "kafka.m7g.16xlarge"}})
    until(it, "Synced", "The zone has no such brokers.")
    assert len(aws.writes("UpdateBrokerType")) == 1


def test_a_volume_is_never_asked_to_shrink(aws, subject):
    it = subject("kafka/cluster")
    make(it)
    aws.forget_calls()
    it.patch({"brokerNodeGroupInfo": volume(volumeSize=50)})
    until(it, "Synced", "is 100 in AWS and 50 in the spec, and a volume cannot shrink")
    assert aws.writes() == []


def test_a_volume_that_the_spec_leaves_to_an_autoscaler_is_no_drift(aws, subject):
    it = subject("kafka/cluster")
    brokers = merged(it.spec["brokerNodeGroupInfo"], {"storageInfo": None})
    make(it, initial={"brokerNodeGroupInfo": volume(volumeSize=100)}, brokerNodeGroupInfo=brokers)
    grown = store.resources(aws)[it.name()].values["BrokerNodeGroupInfo"]["StorageInfo"]["EbsStorageInfo"]
    assert grown["VolumeSize"] == 100
    grown["VolumeSize"] = 300
    assert poll(it) == []


def test_the_first_versions_name_for_the_volumes_size_counts(aws, subject):
    it = subject("kafka/cluster")
    make(it, brokerNodeGroupInfo=merged(it.spec["brokerNodeGroupInfo"], {"storageInfo": None, "ebsVolumeSize": 70}))
    assert aws.writes()[0].params["BrokerNodeGroupInfo"]["StorageInfo"] == {"EbsStorageInfo": {"VolumeSize": 70}}


def test_what_is_switched_off_is_sent_without_its_details(subject):
    it = subject("kafka/cluster")
    logs = {"brokerLogs": {"s3": {"enabled": True, "bucket": "logs"}}}
    fast = volume(provisionedThroughput={"enabled": True, "volumeThroughput": 250})
    make(it, loggingInfo=logs, brokerNodeGroupInfo=merged(it.spec["brokerNodeGroupInfo"], fast))
    storage, monitoring = change(
        it,
        loggingInfo={"brokerLogs": {"s3": {"enabled": False}}},
        brokerNodeGroupInfo=volume(provisionedThroughput={"enabled": False}),
    )
    assert storage.params["ProvisionedThroughput"] == {"Enabled": False}
    assert monitoring.params["LoggingInfo"] == {"BrokerLogs": {"S3": {"Enabled": False}}}


def test_brokers_are_shown_in_one_order(subject):
    it = subject("kafka/serverless_cluster")
    make(it)
    for _ in range(3):
        poll(it)
        assert [host[:3] for host in shown(it)["bootstrapBrokersSaslIam"].split(",")] == ["b-1", "b-2"]
    assert it.name().endswith(f"/bursts/{shown(it)['clusterUuid']}")


def test_a_provisioned_cluster_is_not_a_serverless_ones_to_delete(aws, subject):
    provisioned = subject("kafka/cluster")
    make(provisioned)
    it = subject("kafka/serverless_cluster")
    it.create(provisioned.name())
    until(it, "Synced", "does not exist")
    assert it.world.stepper.candidates(it.kind, REGION) == []
    assert delete(it) == []


def test_secrets_come_and_go_ten_at_a_time_and_the_new_ones_first(aws, subject):
    it = subject("kafka/scram_secret_association")
    make(it, secretArnList=users(23))
    assert [len(call.params["SecretArnList"]) for call in aws.writes()] == [1, 10, 10, 2]
    assert actions(change(it, secretArnList=users(24)[1:])) == [
        "BatchAssociateScramSecret",
        "BatchDisassociateScramSecret",
    ]
    assert [len(call.params["SecretArnList"]) for call in delete(it)] == [10, 10, 3]


def test_a_single_secret_is_found_on_any_page_and_goes_alone(aws, subject):
    it = subject("kafka/single_scram_secret_association")
    kafka, arn = aws.client("kafka"), it.spec["clusterArn"]
    kafka.batch_associate_scram_secret(ClusterArn=arn, SecretArnList=users(10))
    make(it)
    delete(it)
    assert store.resources(aws)[arn].parts["secrets"] == users(10)


@pytest.mark.parametrize(
    ("example", "fields"), [("scram", {"secretArnList": ["plain"]}), ("single_scram", {"secretArn": "plain"})]
)
def test_a_secret_that_msk_passes_over_is_a_failure(subject, example, fields):
    it = subject(f"kafka/{example}_secret_association")
    start(it, **fields)
    assert "InvalidSecretArn" in repr(until(it, "Synced", "The secret is invalid")["status"])


def test_a_policy_that_is_there_is_replaced_under_its_version(aws, subject):
    it = subject("kafka/cluster_policy")
    old = aws.client("kafka").put_cluster_policy(ClusterArn=it.spec["clusterArn"], Policy='{"Statement": []}')
    make(it)
    assert [call.params["CurrentVersion"] for call in aws.writes()] == [old["CurrentVersion"]]


def test_a_replicator_keeps_what_the_spec_does_not_name_and_reports_a_new_start(aws, subject):
    it = subject("kafka/replicator")
    make(it)
    store.resources(aws)[it.name()].values["ReplicationInfoList"][0]["TopicReplication"]["TopicsToExclude"] = ["tmp"]
    [update] = change(it, replicationInfoList={"topicReplication": [{"topicsToReplicate": ["orders"]}]})
    assert update.params["TopicReplication"]["TopicsToExclude"] == ["tmp"]
    assert update.params["TopicReplication"]["CopyAccessControlListsForTopics"] is True
    aws.forget_calls()
    earliest = {"topicsToReplicate": ["orders"], "startingPosition": {"type": "EARLIEST"}}
    it.patch({"replicationInfoList": {"topicReplication": [earliest]}})
    until(it, "Synced", "trimtab/replace")
    assert aws.writes() == []


def test_open_access_that_only_init_provider_gives_stays(aws, subject):
    it = subject("kafka/cluster")
    make(it, initial={"clientAuthentication": {"unauthenticated": True}})
    assert poll(it) == []
    change(it, clientAuthentication={"sasl": {"scram": False}})
    assert clusters.enabled(ways(aws, it)) == {"Sasl.Iam", "Unauthenticated"}
