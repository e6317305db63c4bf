apiVersion: rds.aws.upbound.io/v1beta1
kind: Proxy
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    engineFamily: POSTGRESQL
    roleArn: arn:aws:iam::123456789012:role/proxy
    vpcSubnetIdsRefs: [{ name: a }, { name: b }]
    auth:
      - { authScheme: SECRETS, secretArn: "arn:aws:secretsmanager:us-east-1:123456789012:secret:app" }
---
needs:
  vpc: ec2/vpc
  a: { example: ec2/subnet, with: { cidrBlock: 10.0.0.0/24, availabilityZone: us-east-1a } }
  b: { example: ec2/subnet, with: { cidrBlock: 10.0.1.0/24, availabilityZone: us-east-1b } }
changes:
  - { requireTls: true, idleClientTimeout: 600, roleArn: "arn:aws:iam::123456789012:role/pool" }
  - vpcSecurityGroupIds: [sg-1, sg-2]
    auth:
      - { secretArn: "arn:aws:secretsmanager:us-east-1:123456789012:secret:etl", clientPasswordAuthType: POSTGRES_MD5 }
drifts:
  - requireTls: false
immutable: { engineFamily: MYSQL }
samples:
  - beside: { defaultAuthScheme: IAM_AUTH }
    values:
      auth:
        - { secretArn: "arn:aws:secretsmanager:us-east-1:123456789012:secret:app", username: app, description: The shop,
            iamAuth: REQUIRED }
