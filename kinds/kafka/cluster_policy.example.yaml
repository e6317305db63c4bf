apiVersion: kafka.aws.upbound.io/v1beta1
kind: ClusterPolicy
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    clusterArnRef: { name: events }
    policy: >-
      {"Version": "2012-10-17", "Statement": [{"Effect": "Allow", "Resource": "*",
      "Principal": {"AWS": "arn:aws:iam::111111111111:root"}, "Action": "kafka:CreateVpcConnection"}]}
---
needs:
  events: kafka/cluster
  orders: { example: kafka/cluster, with: { clusterName: orders } }
changes:
  - policy: >-
      {"Version": "2012-10-17", "Statement": [{"Effect": "Allow", "Resource": "*",
      "Principal": {"AWS": "arn:aws:iam::111111111111:root"}, "Action": "kafka:GetBootstrapBrokers"}]}
drifts:
  - policy: >-
      {"Version": "2012-10-17", "Statement": [{"Effect": "Allow", "Resource": "*",
      "Principal": {"AWS": "arn:aws:iam::111111111111:root"}, "Action": "kafka:DescribeCluster"}]}
immutable: { clusterArn: "${orders.arn}" }
replaced: true
skip:
  namesake: A parent's setting needs no proof
