apiVersion: iam.aws.upbound.io/v1beta1
kind: Role
metadata:
  name: example
spec:
  forProvider:
    assumeRolePolicy: '{"Version": "2012-10-17", "Statement": [{"Effect": "Allow", "Principal": {"Service": "ec2.amazonaws.com"}, "Action": "sts:AssumeRole"}]}'
    description: Runs jobs
    path: /team/
---
needs:
  mayread: iam/policy
  maylog: iam/policy
start:
  permissionsBoundary: "${mayread.arn}"
  managedPolicyArns: ["${mayread.arn}"]
  inlinePolicy:
    - name: a
      policy: '{"Version": "2012-10-17", "Statement": [{"Effect": "Allow", "Action": ["s3:GetObject"], "Resource": "arn:aws:s3:::a+b/50% off/*"}]}'
    - name: b
      policy: '{"Version": "2012-10-17", "Statement": [{"Effect": "Allow", "Action": ["s3:GetObject"], "Resource": "arn:aws:s3:::a+b/50% off/*"}]}'
changes:
  - assumeRolePolicy: '{"Version": "2012-10-17", "Statement": [{"Effect": "Allow", "Principal": {"Service": "eks.amazonaws.com"}, "Action": "sts:AssumeRole"}]}'
    maxSessionDuration: 7200
    permissionsBoundary: "${maylog.arn}"
  - managedPolicyArns: ["${maylog.arn}"]
    inlinePolicy:
      - name: b
        policy: '{"Version": "2012-10-17", "Statement": [{"Effect": "Allow", "Action": ["s3:PutObject"], "Resource": "arn:aws:s3:::a+b/50% off/*"}]}'
  - { description: Runs clusters, permissionsBoundary: "" }
drifts:
  - managedPolicyArns: ["${mayread.arn}"]
  - inlinePolicy: []
immutable: { path: /other/ }
samples:
  - values:
      inlinePolicy:
        - name: c
          policy: '{"Version": "2012-10-17", "Statement": [{"Effect": "Allow", "Action": ["s3:PutObject"], "Resource": "arn:aws:s3:::a+b/50% off/*"}]}'
    kept: [inlinePolicy.policy]
notCleared:
  inlinePolicy.policy: An item without a document is refused
