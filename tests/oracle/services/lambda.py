from oracle.terraform import Terraform

KINDS = {
    "Alias.lambda": Terraform(named_by="name", import_id="{functionName}/example"),
    "Function.lambda": Terraform(named_by="function_name", unread=["s3_bucket", "s3_key"]),
    "FunctionURL.lambda": Terraform(type="aws_lambda_function_url"),
    "LayerVersion.lambda": Terraform(unread=["s3_bucket", "s3_key"]),
    "Permission.lambda": Terraform(import_id="{functionName}/{id}"),
    "RuntimeManagementConfig.lambda": Terraform(external_name="{function_name},$LATEST"),
}
