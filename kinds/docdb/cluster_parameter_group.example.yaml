apiVersion: docdb.aws.upbound.io/v1beta1
kind: ClusterParameterGroup
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    family: docdb5.0
    description: Tuned
    parameter: [{ name: audit_logs, value: ddl }]
---
changes:
  - parameter: [{ name: audit_logs, value: all }, { name: profiler, value: enabled, applyMethod: immediate }]
  - parameter: [{ name: audit_logs, value: ddl }]
drifts:
  - parameter: [{ name: tls, value: disabled }]
immutable: { family: docdb4.0 }
samples:
  - { values: { parameter: [{ name: audit_logs, value: all }] }, kept: [parameter.value] }
notCleared:
  parameter.value: A parameter needs one, and Synced says so
