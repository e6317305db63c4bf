# A role for EC2 instances, a role for a Kubernetes service account, and a user whose key goes into a Secret.
apiVersion: iam.aws.upbound.io/v1beta1
kind: Policy
metadata:
  name: read-reports
spec:
  forProvider:
    policy: |
      {"Version": "2012-10-17",
       "Statement": [{"Effect": "Allow", "Action": "s3:GetObject", "Resource": "arn:aws:s3:::reports/*"}]}
---
# This role lists no policies, so the two objects after it can add theirs.
apiVersion: iam.aws.upbound.io/v1beta1
kind: Role
metadata:
  name: worker
spec:
  forProvider:
    assumeRolePolicy: |
      {"Version": "2012-10-17",
       "Statement": [{"Effect": "Allow", "Action": "sts:AssumeRole", "Principal": {"Service": "ec2.amazonaws.com"}}]}
---
apiVersion: iam.aws.upbound.io/v1beta1
kind: RolePolicyAttachment
metadata:
  name: worker-ssm
spec:
  forProvider:
    roleRef: {name: worker}
    policyArn: arn:aws:iam::aws:policy/AmazonSSMManagedInstanceCore
---
apiVersion: iam.aws.upbound.io/v1beta1
kind: RolePolicy
metadata:
  name: write-metrics
spec:
  forProvider:
    roleRef: {name: worker}
    policy: |
      {"Version": "2012-10-17",
       "Statement": [{"Effect": "Allow", "Action": "cloudwatch:PutMetricData", "Resource": "*"}]}
---
apiVersion: iam.aws.upbound.io/v1beta1
kind: InstanceProfile
metadata:
  name: worker
spec:
  forProvider:
    roleRef: {name: worker}
---
apiVersion: iam.aws.upbound.io/v1beta1
kind: OpenIDConnectProvider
metadata:
  name: cluster
spec:
  forProvider:
    url: https://oidc.example.com/cluster
    clientIdList: [sts.amazonaws.com]
---
# This role lists its policies, so any other is detached. Put your own account in the provider's ARN.
apiVersion: iam.aws.upbound.io/v1beta1
kind: Role
metadata:
  name: dashboard
spec:
  forProvider:
    managedPolicyArnsRefs: [{name: read-reports}]
    assumeRolePolicy: |
      {"Version": "2012-10-17",
       "Statement": [{
         "Effect": "Allow",
         "Action": "sts:AssumeRoleWithWebIdentity",
         "Principal": {"Federated": "arn:aws:iam::123456789012:oidc-provider/oidc.example.com/cluster"},
         "Condition": {"StringEquals": {"oidc.example.com/cluster:sub": "system:serviceaccount:reports:dashboard"}}}]}
---
apiVersion: iam.aws.upbound.io/v1beta1
kind: User
metadata:
  name: auditor
spec:
  forProvider: {}
---
apiVersion: iam.aws.upbound.io/v1beta1
kind: UserPolicyAttachment
metadata:
  name: auditor-reports
spec:
  forProvider:
    userRef: {name: auditor}
    policyArnRef: {name: read-reports}
---
apiVersion: iam.aws.upbound.io/v1beta1
kind: AccessKey
metadata:
  name: auditor
spec:
  forProvider:
    userRef: {name: auditor}
  writeConnectionSecretToRef:
    namespace: crossplane-system
    name: auditor-key
