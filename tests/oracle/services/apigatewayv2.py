from oracle.terraform import Terraform, ignoring

PART = "{apiId}/{id}"

KINDS = {
    "API.apigatewayv2": Terraform(
        unread=["body", "target", "route_key", "credentials_arn", "fail_on_warnings"], adjust_import=ignoring("target")
    ),
    "APIMapping.apigatewayv2": Terraform(import_id="{id}/{domainName}"),
    "Authorizer.apigatewayv2": Terraform(import_id=PART),
    "Deployment.apigatewayv2": Terraform(import_id=PART),
    "DomainName.apigatewayv2": Terraform(named_by="domain_name"),
    "Integration.apigatewayv2": Terraform(import_id=PART),
    "IntegrationResponse.apigatewayv2": Terraform(import_id="{apiId}/{integrationId}/{id}"),
    "Model.apigatewayv2": Terraform(import_id=PART),
    "Route.apigatewayv2": Terraform(import_id=PART),
    "RouteResponse.apigatewayv2": Terraform(import_id="{apiId}/{routeId}/{id}"),
    "Stage.apigatewayv2": Terraform(named_by="name", import_id=PART),
}

DEPARTURES = {
    "API.apigatewayv2": {"body target routeKey credentialsArn": "AWS cannot take back what was made from it"},
    "Stage.apigatewayv2": {
        "defaultRouteSettings.throttling*": "AWS cannot unset it, and Terraform's 0 refuses every request"
    },
}
