"""A cluster's capabilities, Fargate profiles and identity providers."""

import copy
import uuid

from rig.front.call import AwsError, Call
from rig.front.eks import store
from rig.front.hooks import instead


def _add(call: Call, items: dict, name: str, arn_member: str, noun: str, item: dict) -> dict:
    cluster = store.running_cluster(call).item["name"]
    if name in items:
        raise store.in_use(f"The {noun} {name} exists already.")
    arn = store.arn(call, f"{noun}/{cluster}/{name}/{uuid.uuid4()}")
    items[name] = {"tags": call.params.get("tags", {})} | item | {"clusterName": cluster, arn_member: arn}
    store.start_create(call, items[name])
    return items[name]


def _remove(call: Call, items: dict, name: str) -> dict:
    item = store.find(items, name, "resource")
    store.start(call, item, "DELETING", lambda: items.pop(name, None), "DELETE_FAILED")
    return item


@instead("eks", "CreateCapability")
def create_capability(call: Call) -> dict:
    items = store.cluster_of(call).capabilities
    store.check_role(call, call.params["roleArn"])
    if any(other["type"] == call.params["type"] for other in items.values()):
        raise store.in_use("The cluster has a capability of this type already.")
    item = store.given(call, "capabilityName", "type", "roleArn", "deletePropagationPolicy")
    item |= {
        "createdAt": call.front.now(),
        "version": "1.0.0-eks-1",
        "configuration": copy.deepcopy(call.params.get("configuration", {})),
    }
    if argo := item["configuration"].get("argoCd"):
        argo.setdefault("namespace", "argocd")
        argo["awsIdc"].setdefault("idcRegion", call.region)
        argo["serverUrl"] = "https://argocd.eks.invalid"
    return {"capability": _add(call, items, item["capabilityName"], "arn", "capability", item)}


@instead("eks", "DescribeCapability")
def describe_capability(call: Call) -> dict:
    return {"capability": store.find(store.cluster_of(call).capabilities, call.params["capabilityName"], "capability")}


@instead("eks", "ListCapabilities")
def list_capabilities(call: Call) -> dict:
    return store.page(call, "capabilities", [{"capabilityName": name} for name in store.cluster_of(call).capabilities])


@instead("eks", "UpdateCapability")
def update_capability(call: Call) -> dict:
    item = describe_capability(call)["capability"]
    changes = store.given(call, "roleArn", "deletePropagationPolicy")
    if asked := call.params.get("configuration", {}).get("argoCd"):
        argo = item["configuration"]["argoCd"] | asked
        roles = {m["role"]: m["identities"] for m in item["configuration"]["argoCd"].get("rbacRoleMappings", [])}
        edits = asked.get("rbacRoleMappings", {})
        roles |= {m["role"]: m["identities"] for m in edits.get("addOrUpdateRoleMappings", [])}
        for gone in edits.get("removeRoleMappings", []):
            roles[gone["role"]] = [each for each in roles[gone["role"]] if each not in gone["identities"]]
        argo["rbacRoleMappings"] = [{"role": role, "identities": who} for role, who in roles.items() if who]
        changes["configuration"] = {"argoCd": argo}
    return store.start_update(call, item, changes)


@instead("eks", "DeleteCapability")
def delete_capability(call: Call) -> dict:
    return {"capability": _remove(call, store.cluster_of(call).capabilities, call.params["capabilityName"])}


@instead("eks", "CreateFargateProfile")
def create_profile(call: Call) -> dict:
    cluster, name = store.cluster_of(call), call.params["fargateProfileName"]
    store.check_role(call, call.params["podExecutionRoleArn"])
    store.subnets(call, call.params.get("subnets", []))
    item = {"createdAt": call.front.now(), "subnets": cluster.item["resourcesVpcConfig"]["subnetIds"]}
    item |= store.given(call, "fargateProfileName", "podExecutionRoleArn", "subnets", "selectors")
    return {"fargateProfile": _add(call, cluster.profiles, name, "fargateProfileArn", "fargateprofile", item)}


@instead("eks", "DescribeFargateProfile")
def describe_profile(call: Call) -> dict:
    return {"fargateProfile": store.find(store.cluster_of(call).profiles, call.params["fargateProfileName"], "profile")}


@instead("eks", "ListFargateProfiles")
def list_profiles(call: Call) -> dict:
    return store.page(call, "fargateProfileNames", sorted(store.cluster_of(call).profiles))


@instead("eks", "DeleteFargateProfile")
def delete_profile(call: Call) -> dict:
    return {"fargateProfile": _remove(call, store.cluster_of(call).profiles, call.params["fargateProfileName"])}


@instead("eks", "AssociateIdentityProviderConfig")
def associate_provider(call: Call) -> dict:
    items, oidc = store.cluster_of(call).providers, call.params["oidc"]
    if items:
        raise AwsError("InvalidRequestException", "A cluster can have only one identity provider.")
    _add(call, items, oidc["identityProviderConfigName"], "identityProviderConfigArn", "identityproviderconfig", oidc)
    return {"update": {"id": str(uuid.uuid4()), "status": "InProgress"}}


@instead("eks", "DescribeIdentityProviderConfig")
def describe_provider(call: Call) -> dict:
    item = store.find(store.cluster_of(call).providers, call.params["identityProviderConfig"]["name"], "provider")
    return {"identityProviderConfig": {"oidc": item}}


@instead("eks", "ListIdentityProviderConfigs")
def list_providers(call: Call) -> dict:
    names = store.cluster_of(call).providers
    return store.page(call, "identityProviderConfigs", [{"type": "oidc", "name": name} for name in names])


@instead("eks", "DisassociateIdentityProviderConfig")
def disassociate_provider(call: Call) -> dict:
    _remove(call, store.cluster_of(call).providers, call.params["identityProviderConfig"]["name"])
    return {"update": {"id": str(uuid.uuid4()), "status": "InProgress"}}
