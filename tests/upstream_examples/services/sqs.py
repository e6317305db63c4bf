INVALID = {
    "sqs/*/queueredrive*policy": "Its policies are Terraform's jsonencode(), and no JSON",
}
