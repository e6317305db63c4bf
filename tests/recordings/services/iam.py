from recordings.departures import INCOMPLETE, NOT_PRINTED, Departure
from recordings.sources import Source, by_name, listed, summaries
from rig.front import ACCOUNT

SAML_PROVIDER = f"arn:aws:iam::{ACCOUNT}:saml-provider/recorded"  # its reply names nothing


SOURCES = [
    Source(
        "Role.iam",
        "iam",
        "GetRole",
        "Role",
        "[RoleName]",
        {"ListRoles": listed("Roles")},
        "starts_with(Path, '/aws-service-role/') || starts_with(Path, '/aws-reserved/')",
    ),
    Source("User.iam", "iam", "GetUser", "User", "[UserName]", {"ListUsers": listed("Users")}),
    Source(
        "InstanceProfile.iam",
        "iam",
        "ListInstanceProfiles",
        "InstanceProfiles[]",
        "[InstanceProfileName]",
        {"GetInstanceProfile": by_name("InstanceProfile", "InstanceProfileName")},
    ),
    Source(
        "ServiceLinkedRole.iam",
        "iam",
        "ListRoles",
        "Roles[]",
        "[Arn, RoleName]",
        {"GetRole": by_name("Role", "RoleName")},
        "!starts_with(Path, '/aws-service-role/')",
    ),
    Source("Group.iam", "iam", "ListGroups", "Groups[]", "[GroupName]", {"GetGroup": by_name("Group", "GroupName")}),
    Source("AccountAlias.iam", "iam", "ListAccountAliases", "AccountAliases[]", "[@]"),
    Source(
        "AccountPasswordPolicy.iam",
        "iam",
        "GetAccountPasswordPolicy",
        "PasswordPolicy",
        "['iam-account-password-policy']",
    ),
    Source(
        "SAMLProvider.iam",
        "iam",
        "GetSAMLProvider",
        "",
        f"['recorded', '{SAML_PROVIDER}']",
        {"ListSAMLProviders": lambda *_: {"SAMLProviderList": [{"Arn": SAML_PROVIDER}]}},
    ),
    Source(
        "UserLoginProfile.iam",
        "iam",
        "GetLoginProfile",
        "LoginProfile",
        "[UserName]",
        {"ListUsers": summaries("Users", UserName="UserName")},
    ),
    Source("VirtualMfaDevice.iam", "iam", "ListVirtualMFADevices", "VirtualMFADevices[]", "[SerialNumber]"),
]

DEPARTURES = [
    Departure("ServiceLinkedRole.iam", NOT_PRINTED, INCOMPLETE, "a made-up account", "^test_force_delete_role$"),
]
