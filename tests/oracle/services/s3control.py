from oracle.terraform import Terraform

KINDS = {
    "AccessPoint.s3control": Terraform(type="aws_s3_access_point"),
    "AccessPointPolicy.s3control": Terraform(import_id="{accessPointArn}"),
    "AccountPublicAccessBlock.s3control": Terraform(type="aws_s3_account_public_access_block"),
}
