INVALID = dict.fromkeys(
    (f"apigateway/*/{name}" for name in ("deployment", "methodsettings", "stage", "usageplan")),
    "Its API's body is Terraform's jsonencode(), and no OpenAPI",
)
