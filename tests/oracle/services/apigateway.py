from oracle.reasons import FILLED, NONE, ORIGIN
from oracle.terraform import Terraform, ignoring
from oracle.tofu import snake

IN_API = "{restApiId}/{id}"
METHOD = "{rest_api_id}/{resource_id}/{http_method}"
PARTICULARS = {
    "Account": {},
    "APIKey": {},
    "Authorizer": {"import_id": IN_API},
    "BasePathMapping": {},
    "ClientCertificate": {},
    "Deployment": {"import_id": IN_API, "unread": ["triggers"], "adjust_import": ignoring("triggers")},
    "DocumentationPart": {},
    "DocumentationVersion": {},
    "DomainName": {},
    "GatewayResponse": {"external_name": "{rest_api_id}/{response_type}"},
    "Integration": {"external_name": METHOD},
    "IntegrationResponse": {"external_name": METHOD + "/{status_code}"},
    "Method": {"external_name": METHOD},
    "MethodResponse": {"external_name": METHOD + "/{status_code}"},
    "MethodSettings": {"external_name": "{rest_api_id}/{stage_name}/{method_path}"},
    "Model": {"import_id": "{restApiId}/{name}"},
    "RequestValidator": {"import_id": IN_API},
    "Resource": {"import_id": IN_API},
    "RestAPI": {"unread": ["body", "put_rest_api_mode"]},
    "RestAPIPolicy": {},
    "Stage": {"external_name": "{rest_api_id}/{stage_name}"},
    "UsagePlan": {},
    "UsagePlanKey": {"import_id": "{usagePlanId}/{id}"},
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
OTHER_DEFAULTS = {"APIKey.apigateway": {"description": "Terraform's names itself"}}
