INVALID = {
    "s3control/*/*accesspointpolicy": "Its policy is an expression of Terraform's, and no JSON",
}
