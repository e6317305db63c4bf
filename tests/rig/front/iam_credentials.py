"""IAM: users' passwords, keys and devices, server certificates, SAML providers and service-linked roles."""

import datetime
import secrets

from rig.front import backend
from rig.front.call import AwsError, Call
from rig.front.hooks import after, before, instead

HAS_API_KEYS = "bedrock.amazonaws.com"


def _user(call: Call):
    if user := backend.state(call).users.get(call.params["UserName"]):
        return user
    raise AwsError("NoSuchEntity", f"The user with name {call.params['UserName']} cannot be found.", 404)


# ---- Tags that moto does not keep ----


def _tagged(call: Call, result: dict | None = None) -> dict:
    """The tags of the SAML provider, server certificate or MFA device that the call is about."""
    state, known = backend.state(call), call.params | (result or {})
    known |= known.get("VirtualMFADevice", {})
    if "SAML" in call.action:
        found = [each for each in state.saml_providers.values() if each.arn == known["SAMLProviderArn"]]
    elif "Certificate" in call.action:
        found = [each for each in state.certificates.values() if each.cert_name == known["ServerCertificateName"]]
    else:
        found = [each for serial, each in state.virtual_mfa_devices.items() if serial == known["SerialNumber"]]
    if not found:
        raise AwsError("NoSuchEntity", "The entity cannot be found.", 404)
    return backend.extras(found[0]).setdefault("tags", {})


@instead("iam", "TagSAMLProvider", "TagServerCertificate", "TagMFADevice")
@after("iam", "CreateSAMLProvider", "UploadServerCertificate", "CreateVirtualMFADevice")
def tag(call: Call, result: dict | None = None) -> None:
    _tagged(call, result).update({each["Key"]: each["Value"] for each in call.params.get("Tags", [])})


@instead("iam", "UntagSAMLProvider", "UntagServerCertificate", "UntagMFADevice")
def untag(call: Call) -> None:
    for key in call.params["TagKeys"]:
        _tagged(call).pop(key, None)


@instead("iam", "ListMFADeviceTags")
def list_tags(call: Call) -> dict:
    return {"Tags": [{"Key": key, "Value": value} for key, value in _tagged(call).items()]}


@after("iam", "GetSAMLProvider", "GetServerCertificate")
def show_tags(call: Call, result: dict) -> None:
    result.get("ServerCertificate", result).update(list_tags(call))


# ---- Certificates, providers and roles ----


@before("iam", "CreateSAMLProvider", "UploadServerCertificate")
def refuse_taken_name(call: Call) -> None:
    state = backend.state(call)
    taken = state.saml_providers if "SAML" in call.action else [each.cert_name for each in state.certificates.values()]
    if (name := call.params.get("Name") or call.params["ServerCertificateName"]) in taken:
        raise AwsError("EntityAlreadyExists", f"{name} already exists.", 409)


@instead("iam", "UpdateServerCertificate")
def move_certificate(call: Call) -> None:
    _tagged(call)
    certificate = backend.state(call).get_server_certificate(call.params["ServerCertificateName"])
    certificate.path = call.params.get("NewPath", certificate.path)


@after("iam", "ListVirtualMFADevices")
def hide_seeds(call: Call, result: dict) -> None:
    for device in result["VirtualMFADevices"]:
        device.pop("Base32StringSeed", None)
        device.pop("QRCodePNG", None)


@before("iam", "DeleteVirtualMFADevice")
def refuse_a_device_in_use(call: Call) -> None:
    device = backend.state(call).virtual_mfa_devices.get(call.params["SerialNumber"])
    if device and device.user:
        raise AwsError("DeleteConflict", "MFA VirtualDevice in use. Must deactivate first.", 409)


# ---- Passwords and SSH keys ----


@after("iam", "CreateLoginProfile")
def keep_reset(call: Call, result: dict) -> None:
    _user(call).password_reset_required = call.params.get("PasswordResetRequired", False)


@before("iam", "UpdateLoginProfile")
def keep_password(call: Call) -> None:
    if password := _user(call).password:
        call.params.setdefault("Password", password)


@before("iam", "UploadSSHPublicKey")
def drop_comment(call: Call) -> None:
    if (body := call.params["SSHPublicKeyBody"]).startswith("ssh-"):
        body = call.params["SSHPublicKeyBody"] = " ".join(body.split()[:2])
    if any(key.ssh_public_key_body == body for key in _user(call).ssh_public_keys):
        raise AwsError("DuplicateSSHPublicKey", "The user has this key already.")


# ---- Credentials for one service ----


def _credentials(call: Call) -> dict[str, dict]:
    return backend.extras(_user(call)).setdefault("credentials", {})


@instead("iam", "CreateServiceSpecificCredential")
def create_credential(call: Call) -> dict:
    user, service, now = _user(call), call.params["ServiceName"], datetime.datetime.now(datetime.UTC)
    if len(list_credentials(call)["ServiceSpecificCredentials"]) == 2:
        raise AwsError("LimitExceeded", "Cannot exceed quota for ServiceSpecificCredentialsPerUserPerService: 2", 409)
    id = f"ACCA{secrets.token_hex(9).upper()}"
    public, private = ("CredentialAlias", "CredentialSecret") if service == HAS_API_KEYS else ("UserName", "Password")
    made = {"UserName": user.name, "ServiceName": service, "ServiceSpecificCredentialId": id, "Status": "Active"}
    made |= {"CreateDate": now, f"Service{public}": f"{user.name}-at-{call.account}"}
    if days := call.params.get("CredentialAgeDays"):
        made["ExpirationDate"] = now + datetime.timedelta(days=days)
    _credentials(call)[id] = made
    return {"ServiceSpecificCredential": made | {f"Service{private}": secrets.token_urlsafe()}}


@instead("iam", "ListServiceSpecificCredentials")
def list_credentials(call: Call) -> dict:
    service = call.params.get("ServiceName")
    found = [dict(each) for each in _credentials(call).values() if service in (None, each["ServiceName"])]
    return {"ServiceSpecificCredentials": found}


@instead("iam", "UpdateServiceSpecificCredential", "DeleteServiceSpecificCredential")
def change_credential(call: Call) -> None:
    credentials, id = _credentials(call), call.params["ServiceSpecificCredentialId"]
    if id not in credentials:
        raise AwsError("NoSuchEntity", f"No such credential {id} exists", 404)
    if "Status" in call.params:
        credentials[id]["Status"] = call.params["Status"]
    else:
        del credentials[id]
