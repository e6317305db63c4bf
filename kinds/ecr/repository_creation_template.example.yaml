apiVersion: ecr.aws.upbound.io/v1beta1
kind: RepositoryCreationTemplate
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    prefix: hub
    appliedFor: [PULL_THROUGH_CACHE]
    imageTagMutability: IMMUTABLE
---
needs:
  neighbour: { call: "ecr:CreateRepositoryCreationTemplate", with: { prefix: hubs, appliedFor: [REPLICATION] } }
changes:
  - appliedFor: [REPLICATION, PULL_THROUGH_CACHE]
    description: Cached images
    customRoleArn: arn:aws:iam::123456789012:role/maker
    resourceTags: { team: web, example.com/stage: test }
    repositoryPolicy: >-
      {"Version": "2012-10-17", "Statement": [{"Sid": "Pull", "Effect": "Allow",
      "Principal": {"AWS": "arn:aws:iam::123456789012:root"}, "Action": "ecr:BatchGetImage"}]}
    lifecyclePolicy: >-
      {"rules": [{"rulePriority": 1, "action": {"type": "expire"}, "selection":
      {"tagStatus": "any", "countType": "imageCountMoreThan", "countNumber": 30}}]}
  - imageTagMutability: IMMUTABLE_WITH_EXCLUSION
    imageTagMutabilityExclusionFilter: [{ filter: latest, filterType: WILDCARD }]
    encryptionConfiguration:
      - { encryptionType: KMS, kmsKey: "arn:aws:kms:us-east-1:123456789012:key/00000000-0000-4000-8000-000000000001" }
drifts:
  - resourceTags: { team: null }
immutable: { prefix: docker }
replaced: true
samples:
  - values: { encryptionConfiguration: [{ encryptionType: KMS }] }
  - values:
      imageTagMutability: IMMUTABLE_WITH_EXCLUSION
      imageTagMutabilityExclusionFilter: [{ filter: latest, filterType: WILDCARD }]
    together: true
