apiVersion: ssm.aws.upbound.io/v1beta1
kind: Document
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    documentType: Command
    content: |
      {"schemaVersion": "2.2", "description": "Greets", "parameters": {"whom": {"type": "String", "default": "all"}},
       "mainSteps": [{"action": "aws:runShellScript", "name": "greet", "inputs": {"runCommand": ["echo hello"]}}]}
---
changes:
  - versionName: second
    targetType: /AWS::EC2::Instance
    attachmentsSource: [{ key: SourceUrl, values: ["s3://scripts/greet"], name: greet }]
    content: |
      {"schemaVersion": "2.2", "description": "Greets again",
       "mainSteps": [{"action": "aws:runShellScript", "name": "greet", "inputs": {"runCommand": ["echo again"]}}]}
  - permissions: { type: Share, account_ids: "111111111111,222222222222" }
  - permissions: { type: Share, account_ids: "222222222222" }
drifts:
  - permissions: { type: Share, account_ids: "333333333333" }
immutable: { documentType: Automation }
notCleared:
  documentFormat: It goes with the content, as in test_ssm.py
notChanged:
  documentFormat: The same
