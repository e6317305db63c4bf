apiVersion: amp.aws.upbound.io/v1beta1
kind: Scraper
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    alias: production
    source:
      - eks:
          - clusterArn: arn:aws:eks:us-east-1:123456789012:cluster/production
            subnetIds: [subnet-0123456789abcdef0, subnet-0123456789abcdef1]
    destination:
      - amp: [{ workspaceArnRef: { name: workspace } }]
    scrapeConfiguration: |
      scrape_configs:
        - job_name: pods
          kubernetes_sd_configs: [{ role: pod }]
---
needs:
  workspace: amp/workspace
  other: amp/workspace
changes:
  - roleConfiguration: &roles
      - { sourceRoleArn: "arn:aws:iam::123456789012:role/source", targetRoleArn: "arn:aws:iam::210987654321:role/target" }
  - { alias: staging, scrapeConfiguration: "scrape_configs: [{ job_name: nodes }]" }
  - destination: [{ amp: [{ workspaceArn: "${other.arn}" }] }]
drifts:
  - scrapeConfiguration: "scrape_configs: [{ job_name: stray }]"
samples:
  - made: { source: [{ vpc: [{ subnetIds: [subnet-0123456789abcdef0], securityGroupIds: [sg-0123456789abcdef0] }] }] }
    values: { roleConfiguration: *roles }
notCleared:
  alias: AWS cannot remove it
skip:
  namesake: Two can exist side by side
