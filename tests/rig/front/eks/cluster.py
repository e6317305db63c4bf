"""Clusters, and the hold that they have on their network."""

import base64
import copy
import secrets

import jmespath

from rig.front import backend
from rig.front.call import AwsError, Call
from rig.front.ec2 import rule
from rig.front.ec2.common import dependency_violation
from rig.front.eks import store
from rig.front.eks.store import invalid
from rig.front.hooks import before, instead

DEFAULT_VERSION = "1.33"
AUTHORITY = "-----BEGIN CERTIFICATE-----\nc3RhbmQtaW4=\n-----END CERTIFICATE-----\n"
LOG_TYPES = ("api", "audit", "authenticator", "controllerManager", "scheduler")
MODES = ("CONFIG_MAP", "API_AND_CONFIG_MAP", "API")
AUTO_MODE = ("computeConfig", "kubernetesNetworkConfig", "storageConfig")
SWITCHES = (
    "[computeConfig.enabled, kubernetesNetworkConfig.elasticLoadBalancing.enabled, storageConfig.blockStorage.enabled]"
)
ENDPOINT = {"endpointPublicAccess", "endpointPrivateAccess", "publicAccessCidrs"}
PLAIN = ("upgradePolicy", "zonalShiftConfig", "remoteNetworkConfig", "deletionProtection", "controlPlaneScalingConfig")


@instead("eks", "CreateCluster")
def create(call: Call) -> dict:
    params, name = call.params, call.params["name"]
    if name in store.clusters(call):
        raise store.in_use(f"Cluster already exists with name: {name}")
    store.check_role(call, params["roleArn"])
    _check_auto_mode(params)
    access = {"authenticationMode": "CONFIG_MAP"} | params.get("accessConfig", {})
    if not access.pop("bootstrapClusterCreatorAdminPermissions", True) and access["authenticationMode"] == "CONFIG_MAP":
        raise invalid("bootstrapClusterCreatorAdminPermissions must be true in the mode CONFIG_MAP.")
    vpc = {"endpointPublicAccess": True, "endpointPrivateAccess": False, "publicAccessCidrs": ["0.0.0.0/0"]}
    vpc = _checked_vpc(call, vpc | {"securityGroupIds": []} | params["resourcesVpcConfig"])
    network = {"ipFamily": "ipv4", "serviceIpv4Cidr": "172.20.0.0/16", "elasticLoadBalancing": {"enabled": False}}
    item = {
        "name": name,
        "arn": store.arn(call, f"cluster/{name}"),
        "createdAt": call.front.now(),
        "version": DEFAULT_VERSION,
        "platformVersion": "eks.1",
        "accessConfig": access,
        "resourcesVpcConfig": vpc,
        "kubernetesNetworkConfig": network | params.get("kubernetesNetworkConfig", {}),
        "logging": _logging({}, params.get("logging", {})),
        "computeConfig": {"enabled": False, "nodePools": []},
        "storageConfig": {"blockStorage": {"enabled": False}},
        "upgradePolicy": {"supportType": "EXTENDED"},
        "deletionProtection": False,
        "certificateAuthority": {},
        "health": {"issues": []},
        "tags": {},
    }
    item |= store.given(call, "roleArn", "version", "tags", "outpostConfig", *PLAIN) | _encryption(call)
    item |= store.given(call, "computeConfig", "storageConfig")
    vpc["clusterSecurityGroupId"] = _make_group(call, name, vpc["vpcId"])
    store.state(call.front).clusters[call.account, call.region, name] = store.Cluster(item)
    host = secrets.token_hex(16).upper()
    store.start_create(
        call,
        item,
        "FAILED",
        endpoint=f"https://{host}.eks.invalid",
        certificateAuthority={"data": base64.b64encode(AUTHORITY.encode()).decode()},
        identity={"oidc": {"issuer": f"https://oidc.eks.invalid/id/{host}"}},
    )
    return {"cluster": item}


@instead("eks", "DescribeCluster")
def describe(call: Call) -> dict:
    return {"cluster": store.cluster_of(call).item}


@instead("eks", "ListClusters")
def list_clusters(call: Call) -> dict:
    return store.page(call, "clusters", sorted(store.clusters(call)))


@instead("eks", "UpdateClusterConfig")
def configure(call: Call) -> dict:
    item, params = store.cluster_of(call).item, call.params
    changes = {name: value for name, value in params.items() if name not in ("name", "clientRequestToken")}
    sorts = {"auto" if name in AUTO_MODE else name for name in changes if name != "resourcesVpcConfig"}
    sorts |= {"endpoint" if name in ENDPOINT else "network" for name in params.get("resourcesVpcConfig", {})}
    if len(sorts) != 1:
        raise invalid("Only one type of update can be allowed.")
    if "auto" in sorts:
        if None in jmespath.search(SWITCHES, params) or set(params["kubernetesNetworkConfig"]) != {
            "elasticLoadBalancing"
        }:
            raise invalid("An update of Auto Mode takes its three switches, and no other network setting.")
        _check_auto_mode(params)
        changes["kubernetesNetworkConfig"] = item["kubernetesNetworkConfig"] | params["kubernetesNetworkConfig"]
    if "resourcesVpcConfig" in params:
        changes["resourcesVpcConfig"] = _checked_vpc(call, item["resourcesVpcConfig"] | params["resourcesVpcConfig"])
    if "logging" in params:
        changes["logging"] = _logging(item["logging"], params["logging"])
    if "accessConfig" in params:
        old, new = (MODES.index(side["accessConfig"]["authenticationMode"]) for side in (item, params))
        if new != old + 1:
            raise invalid(f"Unsupported authentication mode update from {MODES[old]} to {MODES[new]}")
    if all(item.get(name) == value for name, value in changes.items()):
        raise invalid("The cluster is already at the desired configuration.")
    return store.start_update(call, item, changes)


@instead("eks", "UpdateClusterVersion")
def upgrade(call: Call) -> dict:
    item, version = store.cluster_of(call).item, call.params["version"]
    if abs(store.minor(version) - store.minor(item["version"])) != 1:
        raise invalid(f"Unsupported Kubernetes minor version update from {item['version']} to {version}")
    return store.start_update(call, item, {"version": version})


@instead("eks", "AssociateEncryptionConfig")
def encrypt(call: Call) -> dict:
    item = store.cluster_of(call).item
    if "encryptionConfig" in item:
        raise invalid("Encryption is already enabled for the cluster.")
    return store.start_update(call, item, _encryption(call))


@instead("eks", "DeleteCluster")
def delete(call: Call) -> dict:
    cluster, everywhere = store.cluster_of(call), store.state(call.front).clusters
    if cluster.item["deletionProtection"]:
        raise AwsError("InvalidRequestException", "The cluster has deletion protection.")
    if cluster.groups:
        raise store.in_use("Cluster has nodegroups attached")
    if cluster.item["status"] in ("CREATING", "UPDATING"):
        raise store.in_use("The cluster has an operation in progress.")
    key = (call.account, call.region, call.params["name"])

    def finish() -> None:
        if everywhere.pop(key, None):
            _drop_group(call, cluster.item["resourcesVpcConfig"])

    store.start(call, cluster.item, "DELETING", finish, "FAILED")
    return {"cluster": cluster.item}


@before("ec2", "DeleteSubnet", "DeleteSecurityGroup")
def refuse_in_use(call: Call) -> None:
    """Control planes and nodes have interfaces there until they are gone."""
    id = call.params.get("SubnetId") or call.params.get("GroupId")
    for cluster in store.clusters(call).values():
        vpc = cluster.item["resourcesVpcConfig"]
        used = [subnet for group in cluster.groups.values() for subnet in group["subnets"]]
        if id in used + vpc["subnetIds"] + vpc["securityGroupIds"] + [vpc["clusterSecurityGroupId"]]:
            raise dependency_violation("subnet" if "SubnetId" in call.params else "security group", id)


def _make_group(call: Call, cluster: str, vpc_id: str) -> str:
    """The cluster security group, which admits itself and reaches anything."""
    name = f"eks-cluster-sg-{cluster}-{secrets.randbelow(2**31)}"
    group = backend.state(call, "ec2").create_security_group(name, "Made by EKS for the cluster", vpc_id)
    rule.add(group, rule.Spec("-1", -1, -1, "ReferencedGroupId", group.id), egress=False)
    group.add_tags({"Name": name, "aws:eks:cluster-name": cluster, f"kubernetes.io/cluster/{cluster}": "owned"})
    return group.id


def _drop_group(call: Call, vpc: dict) -> None:
    """A group that another group's rule refers to cannot be deleted, and is left behind."""
    ec2, id = backend.state(call, "ec2"), vpc["clusterSecurityGroupId"]
    if all(r.group_id == id or r.source_group.get("GroupId") != id for r in rule.RULE.models(ec2).values()):
        del ec2.groups[vpc["vpcId"]][id]


def _encryption(call: Call) -> dict:
    """A key may be given by its alias, and is reported by its ARN."""
    found = copy.deepcopy(store.given(call, "encryptionConfig"))
    for provider in [each["provider"] for each in found.get("encryptionConfig", [])]:
        if "alias/" in provider["keyArn"]:
            provider["keyArn"] = backend.state(call, "kms").describe_key(provider["keyArn"]).arn
    return found


def _checked_vpc(call: Call, vpc: dict) -> dict:
    subnets = store.subnets(call, vpc.get("subnetIds", []))
    if len({subnet.availability_zone for subnet in subnets}) < 2:
        raise invalid("Subnets specified must be in at least two different AZs")
    if not vpc["endpointPublicAccess"] and not vpc["endpointPrivateAccess"]:
        raise invalid("Private and public endpoint access cannot both be false.")
    return vpc | {"vpcId": subnets[0].vpc_id, "subnetIds": sorted(vpc["subnetIds"])}


def _check_auto_mode(params: dict) -> None:
    compute = params.get("computeConfig", {})
    if len({bool(switch) for switch in jmespath.search(SWITCHES, params)}) > 1:
        raise invalid("Auto Mode's compute, load balancing and storage must all be enabled, or all be disabled.")
    if bool(compute.get("nodePools")) != ("nodeRoleArn" in compute) or (
        compute.get("nodePools") and not compute["enabled"]
    ):
        raise invalid("nodePools and nodeRoleArn go together, and only with Auto Mode.")


def _logging(old: dict, new: dict) -> dict:
    on = dict.fromkeys(LOG_TYPES, False)
    for setup in old.get("clusterLogging", []) + new.get("clusterLogging", []):
        on |= dict.fromkeys(setup["types"], setup["enabled"])
    setups = [{"types": [name for name in on if on[name] == side], "enabled": side} for side in (True, False)]
    return {"clusterLogging": [setup for setup in setups if setup["types"]]}
