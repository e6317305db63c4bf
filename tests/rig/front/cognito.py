"""Cognito's user pools, after its API reference. Above all, an update resets what it leaves out."""

import copy

from rig.front import backend
from rig.front.backend import ministack
from rig.front.call import AwsError, Call
from rig.front.hooks import after, before, instead

SERVICE = "cognito-idp"
backend.serve("ministack", SERVICE)

POOL_DEFAULTS = {
    "Policies": {
        "PasswordPolicy": dict.fromkeys(
            ("RequireUppercase", "RequireLowercase", "RequireNumbers", "RequireSymbols"), True
        )
        | {"MinimumLength": 8, "TemporaryPasswordValidityDays": 7}
    },
    "DeletionProtection": "INACTIVE",
    "LambdaConfig": {},
    "AutoVerifiedAttributes": [],
    "VerificationMessageTemplate": {"DefaultEmailOption": "CONFIRM_WITH_CODE"},
    "MfaConfiguration": "OFF",
    "EmailConfiguration": {"EmailSendingAccount": "COGNITO_DEFAULT"},
    "UserPoolTags": {},
    "AdminCreateUserConfig": {"AllowAdminCreateUserOnly": False, "UnusedAccountValidityDays": 7},
    **dict.fromkeys(("SmsAuthenticationMessage", "DeviceConfiguration", "SmsConfiguration", "UserPoolAddOns")),
    **dict.fromkeys(("SmsVerificationMessage", "EmailVerificationMessage", "EmailVerificationSubject")),
}
MESSAGES = {
    "SmsVerificationMessage": "SmsMessage",
    "EmailVerificationMessage": "EmailMessage",
    "EmailVerificationSubject": "EmailSubject",
}
FACTORS = ("SmsMfaConfiguration", "SoftwareTokenMfaConfiguration", "EmailMfaConfiguration")
CLIENT_DEFAULTS = {
    "RefreshTokenValidity": 30,
    "AuthSessionValidity": 3,
    "EnableTokenRevocation": True,
    "AllowedOAuthFlowsUserPoolClient": False,
    "EnablePropagateAdditionalUserContextData": False,
}
RISKS = ("AccountTakeoverRiskConfiguration", "CompromisedCredentialsRiskConfiguration", "RiskExceptionConfiguration")


def _invalid(message: str) -> AwsError:
    return AwsError("InvalidParameterException", message)


def _pool(call: Call, id: str | None = None) -> dict:
    with ministack.scope(call):
        pool = ministack.module("cognito")._user_pools.get(id or call.params["UserPoolId"])
    if not pool:
        raise AwsError("ResourceNotFoundException", "The user pool does not exist.")
    return pool


@before(SERVICE, "Create*", "Update*", "Set*", "Add*")
def check_model(call: Call) -> None:
    """The model's pattern for a domain is a prefix's, and AWS takes whole host names too."""
    if "CustomDomainConfig" not in call.params:
        backend.fake.constraints.check(call)


@before(SERVICE, "CreateUserPool", "UpdateUserPool")
def check_pool(call: Call) -> None:
    given = call.params
    template, triggers = given.get("VerificationMessageTemplate", {}), given.get("LambdaConfig", {})
    pairs = [(given.get(older), template.get(newer)) for older, newer in MESSAGES.items()]
    pairs.append((triggers.get("PreTokenGeneration"), triggers.get("PreTokenGenerationConfig", {}).get("LambdaArn")))
    if any(older and newer and older != newer for older, newer in pairs):
        raise _invalid("Two spellings of one setting differ.")
    if "UnusedAccountValidityDays" in given.get("AdminCreateUserConfig", {}):
        raise _invalid(
            "Please use TemporaryPasswordValidityDays in PasswordPolicy instead of UnusedAccountValidityDays"
        )


@after(SERVICE, "CreateUserPool", "UpdateUserPool")
def settle_pool(call: Call, result: dict) -> None:
    pool = _pool(call, call.params.get("UserPoolId") or result["UserPool"]["Id"])
    for name, default in copy.deepcopy(POOL_DEFAULTS).items():
        given = call.params.get(name, default)
        pool[name] = default | given if isinstance(default, dict) else given
    pool["Name"] = call.params.get("PoolName", pool["Name"])
    template, triggers = pool["VerificationMessageTemplate"], pool["LambdaConfig"]
    for older, newer in MESSAGES.items():
        pool[older] = template[newer] = pool[older] or template.get(newer)
    if arn := triggers.get("PreTokenGeneration") or triggers.get("PreTokenGenerationConfig", {}).get("LambdaArn"):
        triggers["PreTokenGeneration"] = arn
        triggers.setdefault("PreTokenGenerationConfig", {"LambdaArn": arn, "LambdaVersion": "V1_0"})


@before(SERVICE, "SetUserPoolMfaConfig")
def replace_factors(call: Call) -> None:
    factors = [name for name in FACTORS if call.params.get(name, {}) not in ({}, {"Enabled": False})]
    if (call.params.get("MfaConfiguration", "OFF") == "OFF") == bool(factors):
        raise _invalid("Invalid MFA configuration given: MFA needs a factor, and a factor needs MFA.")
    for name in (*FACTORS, "WebAuthnConfiguration"):
        _pool(call).pop(name, None)


@before(SERVICE, "DeleteUserPool")
def protect_pool(call: Call) -> None:
    pool = _pool(call)
    if pool["DeletionProtection"] == "ACTIVE":
        raise _invalid("The user pool cannot be deleted because deletion protection is activated.")
    if pool.get("Domain") or pool.get("CustomDomain"):
        raise _invalid("User pool cannot be deleted. It has a domain configured that should be deleted first.")


@after(SERVICE, "CreateUserPoolClient", "UpdateUserPoolClient")
def settle_client(call: Call, result: dict) -> None:
    client = _pool(call)["_clients"][result["UserPoolClient"]["ClientId"]]
    settings = call.operation.service_model.operation_model("UpdateUserPoolClient").input_shape.members
    for name in settings.keys() - {"UserPoolId", "ClientId", "ClientName"}:
        client[name] = result["UserPoolClient"][name] = call.params.get(name, CLIENT_DEFAULTS.get(name))


@after(SERVICE, "DescribeIdentityProvider")
def complete_provider(call: Call, result: dict) -> None:
    provider = result["IdentityProvider"]
    provider["AttributeMapping"] = {"username": "sub"} | provider.get("AttributeMapping", {})
    provider["ProviderDetails"].setdefault("attributes_url_add_attributes", "false")
    provider["ProviderDetails"].pop("private_key", None)


@before(SERVICE, "UpdateResourceServer")
def reset_scopes(call: Call) -> None:
    call.params.setdefault("Scopes", [])


@instead(SERVICE, "UpdateGroup")
def update_group(call: Call) -> dict:
    if not (group := _pool(call)["_groups"].get(call.params["GroupName"])):
        raise AwsError("ResourceNotFoundException", "Group not found.")
    group |= call.params
    return {}


@instead(SERVICE, "AdminDeleteUserAttributes")
def delete_attributes(call: Call) -> dict:
    if not (user := _pool(call)["_users"].get(call.params["Username"])):
        raise AwsError("UserNotFoundException", "User does not exist.")
    user["Attributes"] = [each for each in user["Attributes"] if each["Name"] not in call.params["UserAttributeNames"]]
    return {}


@after(SERVICE, "SetUICustomization")
def keep_logo(call: Call, result: dict) -> None:
    client, brandings = call.params.get("ClientId", "ALL"), _pool(call)["_ui_customizations"]
    if call.params.get("ImageFile"):
        brandings[client]["ImageUrl"] = f"https://example.cloudfront.net/{client}/image.jpg"
    elif not call.params.get("CSS"):
        del brandings[client]


def _risks(call: Call) -> dict:
    pool = _pool(call)
    if "ClientId" in call.params and call.params["ClientId"] not in pool["_clients"]:
        raise AwsError("ResourceNotFoundException", "The client does not exist.")
    return pool.setdefault("_risks", {})


@instead(SERVICE, "SetRiskConfiguration")
def set_risks(call: Call) -> dict:
    _risks(call)[call.params.get("ClientId")] = call.params if call.params.keys() & RISKS else None
    return {"RiskConfiguration": call.params}


@instead(SERVICE, "DescribeRiskConfiguration")
def describe_risks(call: Call) -> dict:
    found = _risks(call).get(call.params.get("ClientId")) or _risks(call).get(None)
    return {"RiskConfiguration": found or {"UserPoolId": call.params["UserPoolId"]}}
