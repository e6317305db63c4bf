from oracle.reasons import FILLED, NONE, ORDER
from oracle.terraform import Terraform


def _as_filled_in(arguments: dict) -> None:
    """Terraform takes the entries that AWS adds for differences."""
    arguments["attribute_mapping"] = arguments["attribute_mapping"] | {"username": "sub"}
    arguments["provider_details"] = arguments["provider_details"] | {"attributes_url_add_attributes": "false"}


KINDS = {
    "IdentityProvider.cognitoidp": Terraform(type="aws_cognito_identity_provider", adjust_import=_as_filled_in),
    "ResourceServer.cognitoidp": Terraform(type="aws_cognito_resource_server"),
    "RiskConfiguration.cognitoidp": Terraform(type="aws_cognito_risk_configuration"),
    "User.cognitoidp": Terraform(type="aws_cognito_user", named_by="username", unread=["message_action", "password"]),
    "UserGroup.cognitoidp": Terraform(type="aws_cognito_user_group"),
    "UserInGroup.cognitoidp": Terraform(type="aws_cognito_user_in_group"),
    "UserPool.cognitoidp": Terraform(type="aws_cognito_user_pool"),
    "UserPoolClient.cognitoidp": Terraform(
        type="aws_cognito_user_pool_client",
        import_id="{userPoolId}/{id}",
        adjust_import=lambda arguments: arguments.pop("generate_secret"),
    ),
    "UserPoolDomain.cognitoidp": Terraform(type="aws_cognito_user_pool_domain"),
    "UserPoolUICustomization.cognitoidp": Terraform(type="aws_cognito_user_pool_ui_customization"),
}

DEPARTURES = {
    "User.cognitoidp": {"clientMetadata desiredDeliveryMediums forceAliasCreation messageAction validationData": ORDER},
    "UserGroup.cognitoidp": {"precedence": "AWS cannot take it away, and Terraform's 0 would put the group first"},
    "UserPool.cognitoidp": {
        "lambdaConfig.preTokenGeneration": NONE,
        "passwordPolicy.minimumLength signInPolicy.* webAuthnConfiguration.userVerification": FILLED,
        "schema.*": "An attribute cannot be changed once it is there",
    },
}
