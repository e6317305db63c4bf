"""IAM: managed policies, roles, users, groups and OpenID Connect providers."""

import json
from urllib.parse import quote

from moto.iam.models import AWSManagedPolicy

from rig.front import backend, lag
from rig.front.call import AwsError, Call
from rig.front.hooks import after, before, instead

# A few stand for AWS's own policies, all of which moto would be slow to load. Each has its path.
AWS_MANAGED = dict.fromkeys(
    [
        "ReadOnlyAccess",
        "AdministratorAccess",
        "AlexaForBusinessDeviceSetup",
        "AmazonEC2ContainerRegistryPullOnly",
        "AmazonEC2ContainerRegistryReadOnly",
        "AmazonEKS_CNI_Policy",
        "AmazonEKSBlockStoragePolicy",
        "AmazonEKSClusterPolicy",
        "AmazonEKSComputePolicy",
        "AmazonEKSFargatePodExecutionRolePolicy",
        "AmazonEKSLoadBalancingPolicy",
        "AmazonEKSNetworkingPolicy",
        "AmazonEKSVPCResourceController",
        "AmazonEKSWorkerNodeMinimalPolicy",
        "AmazonEKSWorkerNodePolicy",
        "AmazonS3FullAccess",
        "AmazonS3ReadOnlyAccess",
        "AmazonSSMFullAccess",
        "AmazonSSMManagedEC2InstanceDefaultPolicy",
        "AmazonSSMManagedInstanceCore",
    ],
    "/",
) | dict.fromkeys(
    [
        "AWSLambdaBasicExecutionRole",
        "AmazonEBSCSIDriverPolicy",
        "AmazonRDSDirectoryServiceAccess",
        "AmazonRDSEnhancedMonitoringRole",
    ],
    "/service-role/",
)
STAND_IN = json.dumps(
    {"Version": "2012-10-17", "Statement": [{"Effect": "Allow", "Action": "s3:Get*", "Resource": "*"}]}
)

lag.creates("iam", "CreatePolicy", "result.Policy.Arn", "NoSuchEntity", status=404)
lag.creates("iam", "CreateRole", "params.RoleName", "NoSuchEntity", status=404)
lag.creates("iam", "CreateAccessKey", "result.AccessKey.AccessKeyId", "NoSuchEntity", status=404)


@before("iam", "*Polic*")
def provide_aws_policies(call: Call) -> None:
    if backend.extras(state := backend.state(call)).get("provided"):
        return
    backend.extras(state)["provided"] = True
    for name, path in AWS_MANAGED.items():
        policy = AWSManagedPolicy(name, call.account, call.region, path=path, document=STAND_IN)
        state.managed_policies.setdefault(policy.arn, policy)


@before("iam", "CreatePolicyVersion", "DeletePolicyVersion", "DeletePolicy", "TagPolicy", "UntagPolicy")
def protect_aws_policies(call: Call) -> None:
    if ":iam::aws:policy/" in call.params["PolicyArn"]:
        raise AwsError("AccessDenied", "A policy outside your own account cannot be changed.", 403)


@before("iam", "CreatePolicy")
def refuse_taken_name(call: Call) -> None:
    """A name is taken whatever its case or path."""
    name = call.params["PolicyName"]
    for policy in backend.state(call).managed_policies.values():
        if policy.name.lower() == name.lower() and not isinstance(policy, AWSManagedPolicy):
            raise AwsError("EntityAlreadyExists", f"A policy called {name} already exists.", 409)


@before("iam", "DeletePolicy")
def refuse_in_use(call: Call) -> None:
    policy = backend.state(call).managed_policies.get(call.params["PolicyArn"])
    if policy is None:
        raise AwsError("NoSuchEntity", f"Policy {call.params['PolicyArn']} was not found.", 404)
    if policy.attachment_count:
        raise AwsError("DeleteConflict", "Cannot delete a policy attached to entities.", 409)
    if len(policy.versions) > 1:
        raise AwsError("DeleteConflict", "This policy has more than one version.", 409)


@after("iam", "GetPolicyVersion")
def encode_document(call: Call, result: dict) -> None:
    version = backend.state(call).get_policy_version(call.params["PolicyArn"], call.params["VersionId"])
    result["PolicyVersion"]["Document"] = quote(version.document, safe="")


# ---- Roles ----


def _as_stored(value, key=None):
    """IAM unwraps lists of one, reorders the others and turns an account's id into an ARN."""
    if isinstance(value, dict):
        return {name: _as_stored(inner, name) for name, inner in value.items()}
    if isinstance(value, list):
        items = [_as_stored(item, key) for item in value]
        return items if key == "Statement" else items[0] if len(items) == 1 else items[::-1]
    return f"arn:aws:iam::{value}:root" if key == "AWS" and str(value).isdigit() else value


@before("iam", "*Role*")
def ignore_the_case_of_role_names(call: Call) -> None:
    for role in backend.state(call).roles.values():
        if role.name.lower() == call.params.get("RoleName", "").lower():
            call.params["RoleName"] = role.name


@before("iam", "CreateRole", "UpdateAssumeRolePolicy")
def reshape_trust_policy(call: Call) -> None:
    name = "AssumeRolePolicyDocument" if call.action == "CreateRole" else "PolicyDocument"
    try:
        call.params[name] = json.dumps({"Version": "2008-10-17"} | _as_stored(json.loads(call.params[name])))
    except (ValueError, TypeError):
        if not call.own:
            raise AwsError("MalformedPolicyDocument", "This policy contains invalid Json") from None


@after("iam", "GetRole")
def encode_trust_policy(call: Call, result: dict) -> None:
    role = backend.state(call).get_role(call.params["RoleName"])
    result["Role"]["AssumeRolePolicyDocument"] = quote(role.assume_role_policy_document, safe="")


@after("iam", "GetRolePolicy")
def encode_inline_policy(call: Call, result: dict) -> None:
    role = backend.state(call).get_role(call.params["RoleName"])
    result["PolicyDocument"] = quote(role.policies[call.params["PolicyName"]], safe="")


@before("iam", "UpdateRole")
def keep_what_is_not_given(call: Call) -> None:
    role = backend.state(call).get_role(call.params["RoleName"])
    call.params.setdefault("Description", role.description or "")
    call.params.setdefault("MaxSessionDuration", int(role.max_session_duration or 3600))


@after("iam", "AttachRolePolicy", "AttachUserPolicy")
def count_an_attachment_once(call: Call, result: dict) -> None:
    state, arn = backend.state(call), call.params["PolicyArn"]
    holders = [*state.roles.values(), *state.users.values(), *state.groups.values()]
    state.managed_policies[arn].attachment_count = sum(arn in holder.managed_policies for holder in holders)


@before("iam", "RemoveRoleFromInstanceProfile")
def refuse_a_role_that_is_not_there(call: Call) -> None:
    profile = backend.state(call).instance_profiles.get(call.params["InstanceProfileName"])
    if not profile or call.params["RoleName"] not in [role.name for role in profile.roles]:
        raise AwsError("NoSuchEntity", "The role is not in the instance profile.", 404)


# ---- Users ----


def _found(things: dict, name: str):
    if name not in things:
        raise AwsError("NoSuchEntity", f"{name} cannot be found.", 404)
    return things[name]


def _user(call: Call):
    return _found(backend.state(call).users, call.params["UserName"])


@instead("iam", "PutUserPermissionsBoundary", "DeleteUserPermissionsBoundary")
@after("iam", "CreateUser")
def set_boundary(call: Call, result: dict | None = None) -> None:
    backend.extras(_user(call))["boundary"] = call.params.get("PermissionsBoundary")


@after("iam", "GetUser")
def show_boundary(call: Call, result: dict) -> None:
    if "UserName" in call.params and (arn := backend.extras(_user(call)).get("boundary")):
        result["User"]["PermissionsBoundary"] = {"PermissionsBoundaryType": "Policy", "PermissionsBoundaryArn": arn}


@instead("iam", "UpdateUser")
def move_with_tags(call: Call) -> None:
    """moto files a user's tags under its ARN, which holds the path."""
    state, user = backend.state(call), _user(call)
    tags = state.tagger.tags.pop(user.arn, {})
    state.update_user(user.name, call.params.get("NewPath"), call.params.get("NewUserName"))
    state.tagger.tags[user.arn] = tags


@before("iam", "DeleteUser")
def refuse_a_user_with_credentials(call: Call) -> None:
    user = _user(call)
    if user.access_keys or user.password or user.ssh_public_keys or user.signing_certificates or user.mfa_devices:
        raise AwsError("DeleteConflict", "Cannot delete entity, must delete its credentials first.", 409)
    if backend.state(call).get_groups_for_user(user.name):
        raise AwsError("DeleteConflict", "Cannot delete entity, must remove users from group first.", 409)


# ---- Groups ----


@before("iam", "UpdateGroup")
def move_without_a_new_name(call: Call) -> None:
    """moto looks at NewPath only beside a NewGroupName."""
    group = _found(backend.state(call).groups, call.params["GroupName"])
    if "NewGroupName" not in call.params:
        group.path = call.params.get("NewPath", group.path)


@before("iam", "DeleteGroup")
def refuse_a_group_in_use(call: Call) -> None:
    group = _found(backend.state(call).groups, call.params["GroupName"])
    if group.users or group.managed_policies or group.policies:
        raise AwsError("DeleteConflict", "Cannot delete entity, must remove its users and policies first.", 409)


# ---- OpenID Connect ----


def _provider(call: Call):
    return _found(backend.state(call).open_id_providers, call.params["OpenIDConnectProviderArn"])


@before("iam", "CreateOpenIDConnectProvider", "UpdateOpenIDConnectProviderThumbprint")
def look_up_a_thumbprint(call: Call) -> None:
    if not call.params.get("Url", "https://").startswith("https://"):
        raise AwsError("ValidationError", "Invalid Open ID Connect Provider URL. The URL must begin with https://.")
    call.params["ThumbprintList"] = [each.lower() for each in call.params.get("ThumbprintList") or ["9e" * 20]]


@instead("iam", "AddClientIDToOpenIDConnectProvider", "RemoveClientIDFromOpenIDConnectProvider")
def change_clients(call: Call) -> None:
    provider, client = _provider(call), call.params["ClientID"]
    others = [each for each in provider.client_id_list if each != client]
    provider.client_id_list = [client, *others] if call.action.startswith("Add") else others


@after("iam", "GetOpenIDConnectProvider")
def show_provider_tags(call: Call, result: dict) -> None:
    result["Tags"] = _provider(call).tag_list_type
