apiVersion: appautoscaling.aws.upbound.io/v1beta2
kind: ScheduledAction
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    name: mornings
    serviceNamespaceRef: { name: target }
    resourceIdRef: { name: target }
    scalableDimensionRef: { name: target }
    schedule: cron(0 7 * * ? *)
    scalableTargetAction: { minCapacity: "5" }
---
needs:
  target: appautoscaling/target
changes:
  - { schedule: cron(0 8 * * ? *), timezone: Europe/Berlin, scalableTargetAction: { minCapacity: "0" } }
  - { startTime: "2040-01-01T00:00:00Z", endTime: "2041-01-01T00:00:00Z" }
drifts:
  - schedule: rate(1 hour)
immutable: { name: evenings }
replaced: true
importName: dynamodb/table/orders/dynamodb:table:ReadCapacityUnits/mornings
samples:
  - values: { scalableTargetAction: { maxCapacity: "20" } }
  - { beside: { scalableTargetAction: { minCapacity: null, maxCapacity: "20" } },
      values: { scalableTargetAction: { minCapacity: "2" } } }
