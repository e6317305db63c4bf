# What needs values from first.yaml that no reference carries. In a Composition these are patches.
#
#   export TABLE_ARN=$(kubectl get table.dynamodb orders -o jsonpath='{.status.atProvider.arn}')
#   export QUEUE_ARN=$(kubectl get queue.sqs orders -o jsonpath='{.status.atProvider.arn}')
#   export API_ARN=$(kubectl get api.apigatewayv2 orders -o jsonpath='{.status.atProvider.executionArn}')
#   export PROOF_NAME=$(kubectl get certificate.acm api -o jsonpath='{.status..resourceRecordName}')
#   export PROOF_VALUE=$(kubectl get certificate.acm api -o jsonpath='{.status..resourceRecordValue}')
#   envsubst <examples/serverless-api/second.yaml | kubectl apply -f -
apiVersion: iam.aws.upbound.io/v1beta1
kind: RolePolicy
metadata:
  name: orders
spec:
  forProvider:
    roleRef: {name: orders}
    policy: |
      {"Version": "2012-10-17", "Statement": [
        {"Effect": "Allow", "Action": ["dynamodb:GetItem", "dynamodb:PutItem"], "Resource": "${TABLE_ARN}"},
        {"Effect": "Allow", "Resource": "arn:aws:logs:us-east-1:*:log-group:/aws/lambda/orders:*",
         "Action": ["logs:CreateLogGroup", "logs:CreateLogStream", "logs:PutLogEvents"]},
        {"Effect": "Allow", "Resource": "${QUEUE_ARN}",
         "Action": ["sqs:SendMessage", "sqs:ReceiveMessage", "sqs:DeleteMessage", "sqs:GetQueueAttributes"]}]}
---
apiVersion: lambda.aws.upbound.io/v1beta2
kind: EventSourceMapping
metadata:
  name: orders
spec:
  forProvider:
    region: us-east-1
    functionNameRef: {name: orders}
    eventSourceArn: ${QUEUE_ARN}
---
apiVersion: lambda.aws.upbound.io/v1beta1
kind: Permission
metadata:
  name: orders
spec:
  forProvider:
    region: us-east-1
    functionNameRef: {name: orders}
    statementId: gateway
    action: lambda:InvokeFunction
    principal: apigateway.amazonaws.com
    sourceArn: ${API_ARN}/*
---
apiVersion: route53.aws.upbound.io/v1beta2
kind: Record
metadata:
  name: api-proof
spec:
  forProvider:
    zoneIdRef: {name: example-com}
    name: ${PROOF_NAME}
    type: CNAME
    ttl: 300
    records:
      - ${PROOF_VALUE}
---
apiVersion: acm.aws.upbound.io/v1beta1
kind: CertificateValidation
metadata:
  name: api
spec:
  forProvider:
    region: us-east-1
    certificateArnRef: {name: api}
---
apiVersion: apigatewayv2.aws.upbound.io/v1beta2
kind: DomainName
metadata:
  name: api.example.com
spec:
  forProvider:
    region: us-east-1
    domainNameConfiguration:
      certificateArnRef: {name: api}
      endpointType: REGIONAL
      securityPolicy: TLS_1_2
---
apiVersion: apigatewayv2.aws.upbound.io/v1beta1
kind: APIMapping
metadata:
  name: orders
spec:
  forProvider:
    region: us-east-1
    domainNameRef: {name: api.example.com}
    apiIdRef: {name: orders}
    stageRef: {name: live}
