apiVersion: ecr.aws.upbound.io/v1beta1
kind: LifecyclePolicy
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    repositoryRef: { name: images }
    policy: >-
      {"rules": [{"rulePriority": 1, "action": {"type": "expire"}, "selection":
      {"tagStatus": "untagged", "countType": "sinceImagePushed", "countUnit": "days", "countNumber": 14}}]}
---
needs:
  images: ecr/repository
  others: ecr/repository
changes:
  - policy: >-
      {"rules": [{"rulePriority": 1, "action": {"type": "expire"}, "selection":
      {"tagStatus": "tagged", "tagPrefixList": ["dev", "ci"], "countType": "imageCountMoreThan", "countNumber": 30}}]}
drifts:
  - policy: >-
      {"rules": [{"rulePriority": 1, "action": {"type": "expire"}, "selection":
      {"tagStatus": "any", "countType": "imageCountMoreThan", "countNumber": 1}}]}
immutable: { repository: others }
replaced: true
skip:
  namesake: A parent's setting needs no proof
