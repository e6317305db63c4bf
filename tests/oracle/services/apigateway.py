from oracle.reasons import FILLED, NONE, ORIGIN
from oracle.terraform import Terraform, ignoring
from oracle.tofu import snake

IN_API = "{restApiId}/{id}"
METHOD = ("restApiId", "resourceId", "httpMethod")


def _named(*keys: str) -> dict:
    """The external name is not the id, which has hyphens."""
    return {
        "import_id": "/".join(f"{{{key}}}" for key in keys),
        "external_name": "/".join(f"{{{snake(key)}}}" for key in keys),
    }


PARTICULARS = {
    "Account": {},
    "APIKey": {},
    "Authorizer": {"import_id": IN_API},
    "BasePathMapping": {},
    "ClientCertificate": {},
    "Deployment": {"import_id": IN_API, "unread": ["triggers"], "adjust_import": ignoring("triggers")},
    # Terraform takes what AWS fills in here, and in a GatewayResponse, for a change.
    "DocumentationPart": {"adjust_spec": lambda spec: spec["location"][0].update(method="GET")},
    "DocumentationVersion": {},
    "DomainName": {},
    "GatewayResponse": _named("restApiId", "responseType")
    | {"adjust_spec": lambda spec: spec.update(responseTemplates={"text/plain": "No"})},
    "Integration": _named(*METHOD),
    "IntegrationResponse": _named(*METHOD, "statusCode"),
    "Method": _named(*METHOD),
    "MethodResponse": _named(*METHOD, "statusCode"),
    "MethodSettings": _named("restApiId", "stageName", "methodPath"),
    "Model": {"import_id": "{restApiId}/{name}"},
    "RequestValidator": {"import_id": IN_API},
    "Resource": {"import_id": IN_API},
    "RestAPI": {"unread": ["body", "put_rest_api_mode"]},
    "RestAPIPolicy": {},
    "Stage": _named("restApiId", "stageName"),
    "UsagePlan": {},
    # trimtab keeps the value out of the status.
    "UsagePlanKey": {"import_id": "{usagePlanId}/{id}", "unread": ["value"]},
    "VPCLink": {},
}
KINDS = {
    f"{kind}.apigateway": Terraform(type=f"aws_api_gateway_{snake(kind)}", **given)
    for kind, given in PARTICULARS.items()
}

DEPARTURES = {
    "Account.apigateway": {"cloudwatchRoleArn": NONE},
    "DomainName.apigateway": {
        "certificateBody certificateChain": ORIGIN,
        "certificateArn certificateName regionalCertificate*": "A domain cannot be without its certificate",
    },
    "GatewayResponse.apigateway": {"statusCode": FILLED},
    "Integration.apigateway": {"integrationHttpMethod": "Only a mock is without one"},
    "Model.apigateway": {"schema": "A model cannot be without it"},
    "RestAPI.apigateway": {"body": ORIGIN},
    "Stage.apigateway": {"cacheClusterSize": FILLED},
}
