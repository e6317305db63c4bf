apiVersion: cloudwatchevents.aws.upbound.io/v1beta1
kind: APIDestination
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    connectionArnRef: { name: billing }
    invocationEndpoint: https://billing.example.com/orders
    httpMethod: POST
---
needs:
  billing: cloudwatchevents/connection
  shipping: cloudwatchevents/connection
changes:
  - { description: Bills orders, invocationRateLimitPerSecond: 20, httpMethod: PUT }
  - { connectionArn: "${shipping.arn}", invocationEndpoint: "https://shipping.example.com/orders" }
drifts:
  - invocationRateLimitPerSecond: 5
