"""What is particular to EKS's kinds."""

import base64
import datetime
import json
import signal
from urllib.parse import parse_qsl, urlsplit

import pytest
import yaml
from botocore.auth import SigV4QueryAuth
from botocore.awsrequest import AWSRequest
from botocore.credentials import Credentials
from botocore.exceptions import ClientError

from e2e.kinds._eks import CLUSTER, HERE, listed, make_cluster, make_role, make_subnets
from e2e.shorthand import at_provider, complaint, dressed, managed, ready
from e2e.test_import_command import imported
from e2e.test_strangers import role
from rig import wait_for
from rig.cluster import NAMESPACE
from rig.front import REGION
from rig.front.eks import store
from rig.front.eks.cluster import AUTHORITY
from rig.front.sts import Role, roles
from rig.inventory import inventory
from rig.managed import ec2_object, edit, external_name


def kinds(*names):
    return pytest.mark.kinds(*(name if "." in name else f"{name}.eks.aws.upbound.io" for name in names))


def eks_object(kind, name, /, **fields):
    version = "v1beta2" if kind in ("Cluster", "NodeGroup") else "v1beta1"
    obj = managed(f"{kind}.eks.aws.upbound.io", name, region=REGION, **fields)
    return obj | {"apiVersion": f"eks.aws.upbound.io/{version}"}


def cluster(aws, **fields):
    vpc = fields.pop("vpcConfig", None) or {"subnetIds": make_subnets(aws)}
    return eks_object("Cluster", CLUSTER, roleArn=make_role(aws, "control"), vpcConfig=vpc, **fields)


def node_group(aws, cluster_name=CLUSTER, **fields):
    place = {"clusterName": cluster_name, "subnetIds": make_cluster(aws, cluster_name)}
    usual = {
        "nodeRoleArn": make_role(aws, cluster_name),
        "scalingConfig": {"minSize": 1, "maxSize": 5, "desiredSize": 2},
    }
    return eks_object("NodeGroup", "nodes", **place | usual | fields)


def shown(kube, obj, field):
    return kube.get(obj).get("status", {}).get("atProvider", {}).get(field)


@kinds("Cluster", "Subnet.ec2.aws.upbound.io")
def test_a_reference_added_to_a_resolved_list_is_used(kube, aws, trimtab):
    ids = make_subnets(aws)
    subnets = [dressed(ec2_object("Subnet", id), external=id, managementPolicies=["Observe"]) for id in ids]
    kube.apply(subnets)
    refs = [{"name": id} for id in ids]
    obj = ready(kube, cluster(aws, vpcConfig={"subnetIdRefs": refs[:2]}))
    kube.patch(obj, edit(vpcConfig={"subnetIdRefs": refs}))
    wait_for(lambda: shown(kube, obj, "vpcConfig")["subnetIds"] == sorted(ids), what="three subnets")
    assert len(aws.writes("UpdateClusterConfig")) == 1


@kinds("Cluster", "NodeGroup")
def test_empty_blocks_are_not_late_initialised(kube, aws, trimtab, wait_quiet, assert_quiet):
    objects = [cluster(aws), node_group(aws, "other")]
    kube.apply(objects)
    kube.wait_ready(objects)
    wait_quiet()
    assert_quiet(polls=2)
    control, nodes = (kube.get(obj)["spec"]["forProvider"] for obj in objects)
    assert control["kubernetesNetworkConfig"] == {"ipFamily": "ipv4", "serviceIpv4Cidr": "172.20.0.0/16"}
    assert nodes["updateConfig"] == {"maxUnavailable": 1}
    assert not {"computeConfig", "storageConfig", "enabledClusterLogTypes"} & set(control)
    assert not {"nodeRepairConfig", "labels", "version", "releaseVersion"} & set(nodes)
    kube.patch(objects[1], edit(updateConfig={"maxUnavailablePercentage": 50}))
    wait_for(lambda: shown(kube, objects[1], "updateConfig")["maxUnavailablePercentage"] == 50)


@kinds("Cluster")
def test_an_upgrade_shows_progress_survives_a_restart_and_reports_failure(kube, aws, trimtab):
    eks = store.state(aws)
    eks.slow |= {"CreateCluster", "UpdateClusterVersion"}
    obj = kube.apply(cluster(aws, version="1.32", forceUpdateVersion=True, accessConfig={"authenticationMode": "API"}))
    kube.wait_condition(obj, "Ready", "False", message='"CREATING"')
    eks.finish("CreateCluster")
    kube.wait_ready(obj)
    assert aws.writes()[0].params["accessConfig"]["bootstrapClusterCreatorAdminPermissions"] is False
    kube.patch(obj, edit(version="1.33"))
    kube.wait_condition(obj, "Ready", "True", message="updating version")
    trimtab.restart()
    assert [call.params["force"] for call in aws.writes("UpdateClusterVersion")] == [True]
    eks.finish("UpdateClusterVersion", failure="no free addresses")
    complaint(kube, obj, "no free addresses")
    eks.finish("UpdateClusterVersion")
    wait_for(lambda: shown(kube, obj, "version") == "1.33")
    assert len(aws.writes("UpdateClusterVersion")) == 2


@kinds("Cluster")
def test_a_cluster_is_neither_rolled_back_nor_deleted_past_its_guard(kube, aws, trimtab):
    eks, obj = aws.client("eks"), ready(kube, cluster(aws, deletionProtection=True))
    wait_for(lambda: kube.get(obj)["spec"]["forProvider"].get("version") == "1.33")
    eks.update_cluster_version(name=CLUSTER, version="1.34")
    wait_for(lambda: kube.get(obj)["spec"]["forProvider"]["version"] == "1.34", what="the late value to follow")
    kube.patch(obj, edit(version="1.33"))
    complaint(kube, obj, "never rolls a cluster back")
    kube.delete(obj)
    complaint(kube, obj, "deletionProtection")
    assert [call.action for call in aws.writes()] == ["CreateCluster"]
    eks.update_cluster_config(name=CLUSTER, deletionProtection=False)
    kube.wait_gone(obj)
    assert listed(eks, "list_clusters", "clusters") == []


@kinds("NodeGroup")
def test_a_size_only_in_init_provider_is_left_to_the_autoscaler(kube, aws, trimtab, wait_quiet, assert_quiet):
    obj = node_group(aws, scalingConfig={"minSize": 1, "maxSize": 5})
    ready(kube, dressed(obj, initProvider={"scalingConfig": {"desiredSize": 2}}))
    aws.client("eks").update_nodegroup_config(nodegroupName="nodes", scalingConfig={"desiredSize": 4}, **HERE)
    wait_for(lambda: shown(kube, obj, "scalingConfig")["desiredSize"] == 4)
    trimtab.restart()
    wait_quiet()
    assert_quiet(polls=2)
    for most in (9, 3):
        kube.patch(obj, edit(scalingConfig={"maxSize": most}))
        wait_for(lambda most=most: shown(kube, obj, "scalingConfig")["maxSize"] == most)
    sent = [call.params["scalingConfig"].get("desiredSize") for call in aws.writes()]
    assert sent == [2, None, 3]


@kinds("NodeGroup")
def test_the_latest_template_is_rolled_out_once_at_the_same_kubernetes_version(kube, aws, trimtab, wait_quiet):
    ec2 = aws.client("ec2")
    ec2.create_launch_template(LaunchTemplateName="nodes", LaunchTemplateData={"EbsOptimized": False})
    obj = ready(kube, node_group(aws, launchTemplate={"name": "nodes", "version": "$Latest"}))
    aws.client("eks").update_cluster_version(name=CLUSTER, version="1.34")
    ec2.create_launch_template_version(LaunchTemplateName="nodes", LaunchTemplateData={"EbsOptimized": True})
    wait_for(lambda: shown(kube, obj, "launchTemplate")["version"] == "2")
    wait_quiet(polls=2)
    assert at_provider(kube.wait_ready(obj))["version"] == "1.33"
    assert len(aws.writes("UpdateNodegroupVersion")) == 1


@kinds("NodeGroup")
def test_namesakes_in_two_clusters_are_apart_and_a_failed_one_is_not_ready(kube, aws, trimtab):
    first = ready(kube, node_group(aws))
    second = dressed(node_group(aws, "other") | {"metadata": {"name": "second"}}, external="nodes")
    store.state(aws).slow.add("CreateNodegroup")
    kube.apply(second)
    store.state(aws).finish("CreateNodegroup", failure="Instances failed to join")
    kube.wait_condition(second, "Ready", "False", message='"CREATE_FAILED": Instances failed to join')
    kube.delete(second)
    kube.wait_gone(second)
    assert [call.params["clusterName"] for call in aws.writes("DeleteNodegroup")] == ["other"]
    assert at_provider(kube.wait_ready(first))["id"] == "main:nodes"


@kinds("Addon", "AccessEntry")
def test_what_steers_a_call_is_sent_and_what_aws_chose_is_not(kube, aws, trimtab):
    make_cluster(aws)
    steering = {"resolveConflictsOnCreate": "OVERWRITE", "resolveConflictsOnUpdate": "PRESERVE", "preserve": True}
    addon = ready(kube, eks_object("Addon", "dns", addonName="coredns", **HERE | steering))
    kube.patch(addon, edit(configurationValues="replicaCount: 3"))
    aws.wait_calls("UpdateAddon")
    kube.delete(addon)
    kube.wait_gone(addon)
    assert [c.params.get("resolveConflicts", c.params.get("preserve")) for c in aws.writes()] == list(steering.values())

    entry = ready(kube, eks_object("AccessEntry", "nodes", principalArn=make_role(aws, "a"), type="EC2_LINUX", **HERE))
    wait_for(lambda: "userName" in kube.get(entry)["spec"]["forProvider"])
    kube.patch(entry, edit(principalArn=make_role(aws, "b")))
    aws.wait_calls("DeleteAccessEntry")
    assert [call.error for call in aws.writes("CreateAccessEntry")] == [None, None]


@kinds("NodeGroup", "AccessEntry")
def test_empty_values_roll_no_nodes_and_leave_a_nodes_groups_alone(kube, aws, trimtab, wait_quiet):
    empty = {"releaseVersion": "", "version": "", "amiType": "", "instanceTypes": [], "diskSize": 0}
    entry = {"principalArn": make_role(aws, "a"), "type": "EC2_LINUX", "kubernetesGroups": []}
    objects = [node_group(aws, **empty), eks_object("AccessEntry", "nodes", **HERE | entry)]
    kube.wait_ready(kube.apply(objects))
    aws.client("eks").update_cluster_version(name=CLUSTER, version="1.34")
    chosen = {name: shown(kube, objects[0], name) for name in empty}
    assert all(chosen.values())
    for values in (chosen, empty):
        kube.wait_ready(kube.patch(objects[0], edit(**values)))
    wait_quiet(polls=2)
    assert sorted(call.action for call in aws.writes()) == ["CreateAccessEntry", "CreateNodegroup"]


@kinds("NodeGroup")
def test_a_group_outlives_its_template_and_is_deleted_without_asking_for_it(kube, aws, trimtab):
    ec2, template = aws.client("ec2"), {"name": "nodes", "version": "$Latest"}
    ec2.create_launch_template(LaunchTemplateName="nodes", LaunchTemplateData={"EbsOptimized": False})
    obj = ready(kube, node_group(aws, launchTemplate=template))
    kube.patch(obj, edit(launchTemplate=None))
    complaint(kube, obj, "AWS cannot clear it")
    kube.patch(obj, edit(launchTemplate=template))
    ec2.delete_launch_template(LaunchTemplateName="nodes")
    complaint(kube, obj, "is gone")
    with aws.fail("DescribeLaunchTemplates", "UnauthorizedOperation", 403, times=None):
        kube.delete(obj)
        kube.wait_gone(obj)
    assert [call.action for call in aws.writes()] == ["CreateNodegroup", "DeleteNodegroup"]


@kinds("Cluster")
def test_a_key_given_by_alias_is_quiet_and_cannot_be_taken_away(kube, aws, trimtab, wait_quiet):
    key = aws.client("kms").create_key()["KeyMetadata"]["Arn"]
    aws.client("kms").create_alias(AliasName="alias/secrets", TargetKeyId=key)
    alias = key.partition(":key/")[0] + ":alias/secrets"
    obj = ready(kube, cluster(aws, encryptionConfig={"provider": {"keyArn": alias}, "resources": ["secrets"]}))
    wait_quiet()
    assert at_provider(kube.wait_ready(obj))["encryptionConfig"]["provider"] == {"keyArn": key}
    kube.patch(obj, edit(encryptionConfig=None))
    complaint(kube, obj, "cannot be changed or cleared")
    assert [call.action for call in aws.writes()] == ["CreateCluster"]


@kinds("Addon", "Role.iam.aws.upbound.io")
def test_yaml_values_are_quiet_and_a_role_goes_with_its_reference(kube, aws, trimtab, wait_quiet):
    make_cluster(aws)
    fields = HERE | {"addonName": "coredns", "configurationValues": "replicaCount: 3\ncorefile: |\n  .:53 {}\n"}
    kube.apply(role("dns"))
    obj = ready(kube, eks_object("Addon", "dns", serviceAccountRoleArnRef={"name": "dns"}, **fields))
    wait_quiet(polls=2)
    assert (bool(shown(kube, obj, "serviceAccountRoleArn")), aws.writes("UpdateAddon")) == (True, [])
    kube.apply(eks_object("Addon", "dns", **fields))
    wait_for(lambda: not shown(kube, obj, "serviceAccountRoleArn"))
    wait_quiet()
    assert "serviceAccountRoleArn" not in kube.wait_ready(obj)["spec"]["forProvider"]
    assert len(aws.writes("UpdateAddon")) == 1


@kinds("PodIdentityAssociation")
@pytest.mark.parametrize("delivered", [True, False])
def test_an_interrupted_create_makes_one_association(delivered, kube, aws, trimtab):
    make_cluster(aws)
    fields = HERE | {"namespace": "web", "serviceAccount": "front", "roleArn": make_role(aws, "pods")}
    with aws.hold("CreatePodIdentityAssociation", executed=delivered) as hold:
        obj = kube.apply(eks_object("PodIdentityAssociation", "front", **fields))
        hold.wait()
        for stage in ("planner", "executor"):
            trimtab.kill(stage, signal.SIGKILL)
        hold.drop()
    name = external_name(kube.wait_ready(obj))
    found = listed(aws.client("eks"), "list_pod_identity_associations", "associations", **HERE)
    assert [item["associationId"] for item in found] == [name]
    kube.apply(rival := eks_object("PodIdentityAssociation", "rival", **fields))
    complaint(kube, rival, f"to {name}")


def cluster_auth(**fields):
    place = {"namespace": NAMESPACE, "name": "kubeconfig"}
    return dressed(eks_object("ClusterAuth", "auth", **HERE | fields), writeConnectionSecretToRef=place)


def published(kube):
    secret = wait_for(lambda: kube.get("Secret", "kubeconfig", NAMESPACE), what="the Secret")
    return {key: base64.b64decode(value).decode() for key, value in secret["data"].items()}


def token_of(kube):
    return yaml.safe_load(published(kube)["kubeconfig"])["users"][0]["user"]["token"]


def verified(aws, token, cluster_name):
    """The token's parameters, if botocore gives its URL the same signature for that cluster."""
    assert token.startswith("k8s-aws-v1.")
    assert "=" not in token
    url = urlsplit(base64.urlsafe_b64decode(token.removeprefix("k8s-aws-v1.") + "==").decode())
    query = dict(parse_qsl(url.query))
    signature, key = query.pop("X-Amz-Signature"), aws.keys[query["X-Amz-Credential"].partition("/")[0]]
    request = AWSRequest("GET", url._replace(query="").geturl(), {"x-k8s-aws-id": cluster_name}, params=query)
    request.context["timestamp"] = query["X-Amz-Date"]
    signer = SigV4QueryAuth(Credentials(key.id, key.secret), "sts", REGION)
    expected = signer.signature(signer.string_to_sign(request, signer.canonical_request(request)), request)
    assert (query["Action"], query.get("X-Amz-Security-Token")) == ("GetCallerIdentity", key.token)
    return query if signature == expected else None


@kinds("ClusterAuth")
def test_a_kubeconfig_is_signed_kept_and_renewed(kube, aws, trimtab, wait_quiet, assert_quiet):
    obj = kube.apply(cluster_auth())
    complaint(kube, obj, "there is no cluster main")
    make_cluster(aws)
    kube.wait_ready(obj)
    details, first = published(kube), token_of(kube)
    config, endpoint = (
        yaml.safe_load(details["kubeconfig"]),
        aws.client("eks").describe_cluster(name=CLUSTER)["cluster"]["endpoint"],
    )
    server = {"server": endpoint, "certificate-authority-data": base64.b64encode(AUTHORITY.encode()).decode()}
    assert (details["endpoint"], details["clusterCA"]) == (endpoint, AUTHORITY)
    assert config["clusters"] == [{"name": CLUSTER, "cluster": server}]
    assert config["contexts"] == [{"name": config["current-context"], "context": {"cluster": CLUSTER, "user": CLUSTER}}]
    query = verified(aws, first, CLUSTER)
    assert (query["X-Amz-Expires"], query["X-Amz-SignedHeaders"]) == ("900", "host;x-k8s-aws-id")
    assert verified(aws, first, "other") is None

    trimtab.restart()
    wait_quiet()
    assert_quiet(polls=2)
    assert token_of(kube) == first
    moments = (shown(kube, obj, "lastRefreshTime"), query["X-Amz-Date"])
    assert len(set(map(datetime.datetime.fromisoformat, moments))) == 1

    # Renewal has a timer of its own, and goes on through an upgrade.
    store.state(aws).slow.add("UpdateClusterVersion")
    aws.client("eks").update_cluster_version(name=CLUSTER, version="1.34")
    trimtab.restart(poll="1h")
    kube.patch(obj, edit(refreshPeriod="5s"))
    tokens = {first}
    wait_for(lambda: tokens.add(token_of(kube)) or len(tokens) > 2, what="two renewals")
    assert all(verified(aws, token, CLUSTER) for token in tokens)
    written = trimtab.output() + json.dumps([trimtab.history(), kube.get(obj), kube.events(obj)])
    assert not [word for word in ("k8s-aws-v1", "X-Amz-Signature") if word in written]
    kube.delete(obj)
    kube.wait_gone(obj)
    assert aws.writes() == []


@kinds("ClusterAuth")
def test_a_token_is_renewed_before_the_keys_that_signed_it_expire(kube, aws, trimtab):
    make_cluster(aws)
    role = "arn:aws:iam::123456789012:role/deployer"
    roles(aws)[role] = Role(trusts=aws.key.id, seconds=12)
    kube.patch("ProviderConfig", "default", {"spec": {"assumeRoleChain": [{"roleARN": role}]}})
    kube.apply(cluster_auth())
    wait_for(lambda: "X-Amz-Security-Token" in verified(aws, token_of(kube), CLUSTER))
    first = token_of(kube)
    assert int(verified(aws, first, CLUSTER)["X-Amz-Expires"]) <= 12
    wait_for(lambda: token_of(kube) != first, what="a new token")


@kinds("Cluster", "Role.iam.aws.upbound.io", "RolePolicyAttachment.iam.aws.upbound.io")
def test_a_role_keeps_its_policies_until_the_cluster_has_gone(kube, aws, trimtab):
    document = json.dumps({"Version": "2012-10-17", "Statement": [{"Effect": "Deny", "Action": "*", "Resource": "*"}]})
    arn = aws.client("iam").create_policy(PolicyName="control", PolicyDocument=document)["Policy"]["Arn"]
    grants = [
        role("control"),
        managed("RolePolicyAttachment.iam.aws.upbound.io", "it", roleRef={"name": "control"}, policyArn=arn),
    ]
    obj = eks_object("Cluster", CLUSTER, roleArnRef={"name": "control"}, vpcConfig={"subnetIds": make_subnets(aws)})
    kube.wait_ready(kube.apply([*grants, obj]))
    aws.forget_calls()
    with aws.fail("DeleteCluster", "ResourceInUseException", 409, times=None) as refusal:
        kube.delete([*grants, obj])
        refusal.wait(3)  # that is longer than --settle
        assert aws.writes("iam:*") == []
    kube.wait_gone([*grants, obj])
    assert [call.action for call in aws.writes(executed=True)][:2] == ["DeleteCluster", "DetachRolePolicy"]


@kinds("AccessEntry")
def test_an_import_leaves_out_the_name_that_aws_chose(aws, trimtab):
    make_cluster(aws)
    aws.client("eks").create_access_entry(clusterName=HERE["clusterName"], principalArn=make_role(aws, "a"))
    found = trimtab.rehearse("import", "--region", REGION, "--kind", "AccessEntry", "--manage")
    assert "principalArn:" in found.stdout, found.stderr
    assert "userName" not in found.stdout


@kinds("Cluster", *(f"SecurityGroup{part}.ec2.aws.upbound.io" for part in ("", "IngressRule", "EgressRule")))
def test_the_security_group_that_eks_made_is_imported_and_goes_with_its_cluster(kube, aws, trimtab, wait_quiet):
    obj = ready(kube, cluster(aws))
    id = shown(kube, obj, "vpcConfig")["clusterSecurityGroupId"]
    aws.forget_calls()
    chosen = [f"--kind=SecurityGroup{part}" for part in ("", "IngressRule", "EgressRule")]
    manifests = imported(trimtab, *chosen, "--tag", f"aws:eks:cluster-name={CLUSTER}")
    found = {each["kind"]: each for each in kube.wait_ready(kube.apply(manifests))}
    assert (len(manifests), external_name(found["SecurityGroup"])) == (3, id)
    assert at_provider(found["SecurityGroupIngressRule"])["referencedSecurityGroupId"] == id
    assert found["SecurityGroup"]["spec"]["forProvider"]["tags"].keys() == {"Name", f"kubernetes.io/cluster/{CLUSTER}"}
    wait_quiet()
    assert aws.writes() == []
    with pytest.raises(ClientError, match="DependencyViolation"):
        aws.client("ec2").delete_security_group(GroupId=id)

    kube.delete([*manifests, obj])
    kube.wait_gone([*manifests, obj])
    assert "SecurityGroup" not in inventory(aws)
