from oracle.reasons import FILLED, ORIGIN
from oracle.terraform import Terraform

KINDS = {
    "Alias.lambda": Terraform(named_by="name", import_id="{functionName}/example"),
    "Function.lambda": Terraform(named_by="function_name", unread=["s3_bucket", "s3_key", "publish"]),
    "FunctionURL.lambda": Terraform(type="aws_lambda_function_url"),
    "Invocation.lambda": Terraform(unread=["input", "lifecycle_scope", "terraform_key"]),
    "LayerVersion.lambda": Terraform(unread=["s3_bucket", "s3_key"]),
    "Permission.lambda": Terraform(import_id="{functionName}/{id}"),
    "RuntimeManagementConfig.lambda": Terraform(
        external_name="{function_name},$LATEST", adjust_import=lambda given: given.update(qualifier="$LATEST")
    ),
}

DEPARTURES = {
    "EventSourceMapping.lambda": {"batchSize": FILLED},
    "Function.lambda": {
        "s3Key": ORIGIN,
        "runtime handler": "An archive cannot be without them",
        "loggingConfig.*LogLevel durableConfig.retentionPeriod": FILLED,
    },
}

OTHER_DEFAULTS = {"Invocation.lambda": {"qualifier": "None and $LATEST are one value"}}
