apiVersion: appautoscaling.aws.upbound.io/v1beta1
kind: Target
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    serviceNamespace: dynamodb
    resourceId: table/orders
    scalableDimension: dynamodb:table:ReadCapacityUnits
    minCapacity: 1
    maxCapacity: 10
---
changes:
  - { minCapacity: 20, maxCapacity: 40 }
drifts:
  - maxCapacity: 100
immutable: { resourceId: table/invoices }
replaced: true
importName: dynamodb/{name}/dynamodb:table:ReadCapacityUnits
samples:
  - values:
      suspendedState: { dynamicScalingInSuspended: true, dynamicScalingOutSuspended: true,
          scheduledScalingSuspended: true }
notChanged:
  roleArn: AWS uses its service-linked role
