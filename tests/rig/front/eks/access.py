"""Access entries, their policies, and Pod Identity associations."""

import secrets
import uuid

from rig.front.call import AwsError, Call
from rig.front.eks import store
from rig.front.eks.store import invalid
from rig.front.hooks import instead


@instead("eks", "CreateAccessEntry")
def create_entry(call: Call) -> dict:
    cluster, principal = _open_cluster(call), call.params["principalArn"]
    if principal in cluster.entries:
        raise store.in_use("The specified access entry resource is already in use on this cluster.")
    if ":role/" in principal:
        store.check_role(call, principal)
    item = store.born(call) | {"type": "STANDARD"} | store.given(call, "clusterName", "principalArn", "type")
    item["accessEntryArn"] = store.arn(call, f"access-entry/{item['clusterName']}/{uuid.uuid4()}")
    cluster.entries[principal], cluster.policies[principal] = item | _identity(call, item), {}
    return {"accessEntry": cluster.entries[principal]}


@instead("eks", "DescribeAccessEntry")
def describe_entry(call: Call) -> dict:
    return {"accessEntry": _entry(call)}


@instead("eks", "ListAccessEntries")
def list_entries(call: Call) -> dict:
    return store.page(call, "accessEntries", sorted(_open_cluster(call).entries))


@instead("eks", "UpdateAccessEntry")
def update_entry(call: Call) -> dict:
    item = _entry(call)
    item.update(_identity(call, item), modifiedAt=call.front.now())
    return {"accessEntry": item}


@instead("eks", "DeleteAccessEntry")
def delete_entry(call: Call) -> None:
    cluster, principal = store.cluster_of(call), _entry(call)["principalArn"]
    del cluster.entries[principal], cluster.policies[principal]


@instead("eks", "AssociateAccessPolicy")
def associate(call: Call) -> dict:
    policy, scope = call.params["policyArn"], {"namespaces": []} | call.params["accessScope"]
    if (scope.get("type") == "namespace") != bool(scope["namespaces"]):
        raise invalid("A scope of the type namespace needs namespaces, and no other takes any.")
    if ":eks::aws:cluster-access-policy/" not in policy or _entry(call)["type"] != "STANDARD":
        raise invalid("The policy is not an access policy, or the entry is for nodes.")
    item = _policies(call).setdefault(policy, {"policyArn": policy, "associatedAt": call.front.now()})
    item.update(accessScope=scope, modifiedAt=call.front.now())
    return store.given(call, "clusterName", "principalArn") | {"associatedAccessPolicy": item}


@instead("eks", "ListAssociatedAccessPolicies")
def list_policies(call: Call) -> dict:
    return store.page(call, "associatedAccessPolicies", list(_policies(call).values()))


@instead("eks", "DisassociateAccessPolicy")
def disassociate(call: Call) -> None:
    store.find(_policies(call), call.params["policyArn"], "policy")
    del _policies(call)[call.params["policyArn"]]


def add_association(call: Call, values: dict) -> dict:
    cluster, id = store.running_cluster(call), f"a-{secrets.token_hex(8)}z"
    if _matching(cluster, values):
        raise store.in_use("Association already exists.")
    store.check_role(call, values["roleArn"])
    arn = store.arn(call, f"podidentityassociation/{cluster.item['name']}/{id}")
    item = store.born(call) | {"associationId": id, "associationArn": arn, "disableSessionTags": False}
    cluster.associations[id] = item | {"clusterName": cluster.item["name"]} | values
    return cluster.associations[id]


@instead("eks", "CreatePodIdentityAssociation")
def create_association(call: Call) -> dict:
    names = ("namespace", "serviceAccount", "roleArn", "targetRoleArn", "disableSessionTags", "policy")
    return {"association": add_association(call, store.given(call, *names))}


@instead("eks", "DescribePodIdentityAssociation")
def describe_association(call: Call) -> dict:
    return {"association": _association(call)}


@instead("eks", "ListPodIdentityAssociations")
def list_associations(call: Call) -> dict:
    members = ("clusterName", "namespace", "serviceAccount", "associationArn", "associationId", "ownerArn")
    found = _matching(store.cluster_of(call), call.params)
    return store.page(call, "associations", [{name: item.get(name) for name in members} for item in found])


@instead("eks", "UpdatePodIdentityAssociation")
def update_association(call: Call) -> dict:
    item = _association(call)
    store.check_role(call, call.params.get("roleArn", item["roleArn"]))
    item.update(store.given(call, "roleArn", "targetRoleArn", "disableSessionTags", "policy"))
    return {"association": item}


@instead("eks", "DeletePodIdentityAssociation")
def delete_association(call: Call) -> dict:
    return {"association": store.cluster_of(call).associations.pop(_association(call)["associationId"])}


def _open_cluster(call: Call) -> store.Cluster:
    cluster = store.cluster_of(call)
    if cluster.item["accessConfig"]["authenticationMode"] == "CONFIG_MAP":
        raise AwsError(
            "InvalidRequestException", "The cluster's authentication mode must be API or API_AND_CONFIG_MAP."
        )
    return store.running_cluster(call) if call.write else cluster


def _entry(call: Call) -> dict:
    return store.find(_open_cluster(call).entries, call.params["principalArn"], "access entry")


def _policies(call: Call) -> dict[str, dict]:
    return store.cluster_of(call).policies[_entry(call)["principalArn"]]


def _identity(call: Call, entry: dict) -> dict:
    """What a call leaves out gets its default."""
    asked = store.given(call, "username", "kubernetesGroups")
    if entry["type"] != "STANDARD":
        if asked:
            raise invalid(f"An entry of the type {entry['type']} takes no username or groups.")
        return {"username": "system:node:{{EC2PrivateDNSName}}", "kubernetesGroups": ["system:nodes"]}
    name = f"arn:aws:sts::{call.account}:assumed-role/{entry['principalArn'].rpartition('/')[2]}/{{{{SessionName}}}}"
    return {"username": name, "kubernetesGroups": []} | asked


def _association(call: Call) -> dict:
    return store.find(store.cluster_of(call).associations, call.params["associationId"], "association")


def _matching(cluster: store.Cluster, asked: dict) -> list[dict]:
    names = [name for name in ("namespace", "serviceAccount") if name in asked]
    return [item for item in cluster.associations.values() if all(item[name] == asked[name] for name in names)]
