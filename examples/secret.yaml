# A secret whose value follows a Kubernetes Secret, and which one role may read. It can be restored for a week.
apiVersion: v1
kind: Secret
metadata:
  namespace: crossplane-system
  name: payment-token
stringData:
  token: replace-me
---
apiVersion: secretsmanager.aws.upbound.io/v1beta1
kind: Secret
metadata:
  name: payment-token
spec:
  forProvider:
    region: us-east-1
    name: shop/payment-token
    recoveryWindowInDays: 7
---
apiVersion: secretsmanager.aws.upbound.io/v1beta1
kind: SecretVersion
metadata:
  name: payment-token
spec:
  forProvider:
    region: us-east-1
    secretIdRef:
      name: payment-token
    secretStringSecretRef:
      namespace: crossplane-system
      name: payment-token
      key: token
---
apiVersion: secretsmanager.aws.upbound.io/v1beta1
kind: SecretPolicy
metadata:
  name: payment-token
spec:
  forProvider:
    region: us-east-1
    secretArnRef:
      name: payment-token
    blockPublicPolicy: true
    policy: |
      {
        "Version": "2012-10-17",
        "Statement": [{
          "Effect": "Allow",
          "Principal": {"AWS": "arn:aws:iam::123456789012:role/checkout"},
          "Action": "secretsmanager:GetSecretValue",
          "Resource": "*"
        }]
      }
