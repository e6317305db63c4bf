from oracle.reasons import ORIGIN, SHARED
from oracle.terraform import Terraform

KINDS = {
    "AccountAlias.iam": Terraform(named_by="account_alias"),
    "Group.iam": Terraform(named_by="name"),
    "GroupMembership.iam": Terraform(absent="Terraform cannot import it"),
    "GroupPolicyAttachment.iam": Terraform(unread=["id"]),  # Terraform makes one up from the time
    "InstanceProfile.iam": Terraform(named_by="name"),
    "OpenIDConnectProvider.iam": Terraform(
        type="aws_iam_openid_connect_provider",
        adjust=lambda arguments: arguments.update(url=f"https://{arguments['url']}"),
    ),
    "Policy.iam": Terraform(named_by="name"),
    "Role.iam": Terraform(named_by="name"),
    "RolePolicy.iam": Terraform(named_by="name"),
    "SAMLProvider.iam": Terraform(type="aws_iam_saml_provider", named_by="name"),
    "ServerCertificate.iam": Terraform(named_by="name", import_id="example", unread=["private_key"]),
    "ServiceSpecificCredential.iam": Terraform(unread=["credential_age_days"]),
    "User.iam": Terraform(named_by="name"),
    "UserGroupMembership.iam": Terraform(import_id="{user}/{groups[0]}"),
    "UserLoginProfile.iam": Terraform(unread=["password_length", "password_reset_required"]),
    "UserSSHKey.iam": Terraform(type="aws_iam_user_ssh_key", import_id="{username}:{id}:{encoding}"),
    "VirtualMfaDevice.iam": Terraform(unread=["base32_string_seed", "qr_code_png"]),
}

DEPARTURES = {
    "Role.iam": {"managedPolicyArns": SHARED},
    "UserLoginProfile.iam": {"passwordLength": ORIGIN},
    "UserSSHKey.iam": {"status": "Removing it switches the key on again, as for a user's other credentials"},
}
