# A serverless API: an HTTP gateway, a function, its table and queue, an alarm, and a certificate for api.example.com.
#
# It needs the ProviderConfig "default" (../providerconfig.yaml), your own domain, and the function's archive in S3. The
# zone must be delegated before ACM can issue the certificate. Once all of this is Ready, go on with second.yaml.
#
#   trimtab run --kinds default,acm,apigatewayv2,cloudwatch,lambda ...
#   kubectl apply -f examples/serverless-api/first.yaml
apiVersion: dynamodb.aws.upbound.io/v1beta2
kind: Table
metadata:
  name: orders
spec:
  forProvider:
    region: us-east-1
    billingMode: PAY_PER_REQUEST
    hashKey: id
    attribute:
      - {name: id, type: S}
---
apiVersion: sqs.aws.upbound.io/v1beta1
kind: Queue
metadata:
  name: orders
spec:
  forProvider:
    region: us-east-1
    name: orders
    visibilityTimeoutSeconds: 60
---
apiVersion: iam.aws.upbound.io/v1beta1
kind: Role
metadata:
  name: orders
spec:
  forProvider:
    assumeRolePolicy: |
      {"Version": "2012-10-17", "Statement": [
        {"Effect": "Allow", "Principal": {"Service": "lambda.amazonaws.com"}, "Action": "sts:AssumeRole"}]}
---
apiVersion: lambda.aws.upbound.io/v1beta2
kind: Function
metadata:
  name: orders
spec:
  forProvider:
    region: us-east-1
    roleRef: {name: orders}
    runtime: python3.12
    handler: orders.handle
    s3Bucket: releases
    s3Key: orders-1.zip
    timeout: 10
    environment:
      variables: {TABLE: orders, QUEUE: orders}
---
apiVersion: cloudwatch.aws.upbound.io/v1beta2
kind: MetricAlarm
metadata:
  name: orders-errors
spec:
  forProvider:
    region: us-east-1
    namespace: AWS/Lambda
    metricName: Errors
    dimensions: {FunctionName: orders}
    statistic: Sum
    period: 60
    evaluationPeriods: 3
    comparisonOperator: GreaterThanThreshold
    threshold: 0
---
apiVersion: apigatewayv2.aws.upbound.io/v1beta2
kind: API
metadata:
  name: orders
spec:
  forProvider:
    region: us-east-1
    name: orders
    protocolType: HTTP
---
apiVersion: apigatewayv2.aws.upbound.io/v1beta2
kind: Integration
metadata:
  name: orders
spec:
  forProvider:
    region: us-east-1
    apiIdRef: {name: orders}
    integrationType: AWS_PROXY
    integrationUriRef: {name: orders}
    payloadFormatVersion: "2.0"
---
apiVersion: apigatewayv2.aws.upbound.io/v1beta1
kind: Route
metadata:
  name: orders
spec:
  forProvider:
    region: us-east-1
    apiIdRef: {name: orders}
    routeKey: POST /orders
    authorizationType: AWS_IAM
    targetRef: {name: orders}
---
apiVersion: apigatewayv2.aws.upbound.io/v1beta2
kind: Stage
metadata:
  name: live
spec:
  forProvider:
    region: us-east-1
    apiIdRef: {name: orders}
    autoDeploy: true
---
apiVersion: route53.aws.upbound.io/v1beta1
kind: Zone
metadata:
  name: example-com
spec:
  forProvider:
    name: example.com
---
apiVersion: acm.aws.upbound.io/v1beta2
kind: Certificate
metadata:
  name: api
spec:
  forProvider:
    region: us-east-1
    domainName: api.example.com
    validationMethod: DNS
