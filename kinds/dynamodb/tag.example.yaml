apiVersion: dynamodb.aws.upbound.io/v1beta1
kind: Tag
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    resourceArn: arn:aws:dynamodb:us-east-1:123456789012:table/orders
    key: team
    value: web
---
needs:
  orders: { call: "dynamodb:CreateTable", with: { TableName: orders, BillingMode: PAY_PER_REQUEST,
      KeySchema: [{ AttributeName: id, KeyType: HASH }], AttributeDefinitions: [{ AttributeName: id, AttributeType: S }],
      Tags: [{ Key: stage, Value: test }] } }
changes:
  - value: ""
  - value: data
drifts:
  - value: stray
immutable: { key: owner }
replaced: true
listed: false
