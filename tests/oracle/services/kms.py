from oracle.reasons import ORDER
from oracle.terraform import Terraform

KINDS = {
    "Alias.kms": Terraform(external_name="example", adjust=lambda given: given.update(name="alias/example")),
    "Ciphertext.kms": Terraform(absent="Terraform cannot import it"),
    "ExternalKey.kms": Terraform(
        unread=["bypass_policy_lockout_safety_check", "deletion_window_in_days"],
        adjust_import=lambda arguments: arguments.pop("key_material_base64"),  # with it, Terraform plans a new key
    ),
    "Grant.kms": Terraform(unread=["retire_on_delete"]),
    "Key.kms": Terraform(unread=["bypass_policy_lockout_safety_check"]),
    "ReplicaExternalKey.kms": Terraform(
        unread=["bypass_policy_lockout_safety_check", "deletion_window_in_days"],
        adjust_import=lambda arguments: arguments.pop("key_material_base64"),  # with it, Terraform plans a new key
    ),
    "ReplicaKey.kms": Terraform(unread=["bypass_policy_lockout_safety_check", "deletion_window_in_days"]),
}

DEPARTURES = {
    "Grant.kms": {"grantCreationTokens": ORDER},
}
