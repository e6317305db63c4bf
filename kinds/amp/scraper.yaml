kind: Scraper
about: Collects metrics from an EKS cluster or a VPC into a workspace. The external name is its id.
identity: { by: aws, at: scraperId, pattern: "s-[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}" }
this: { scraperId: "{id}", resourceArn: "{raw.arn}" }
gone: ResourceNotFoundException
create: { call: CreateScraper, id: "{reply.scraperId}" }
read: DescribeScraper
states: { at: status.statusCode, busy: [CREATING, UPDATING], failed: [CREATION_FAILED, UPDATE_FAILED, DELETION_FAILED],
    deleting: DELETING, reason: statusReason }
findByTag: { call: ListScrapers, tags: tags }
import: ListScrapers
delete: DeleteScraper
onDelete: noData
tags: { put: TagResource, drop: UntagResource }
update:
  # An update that lacks the roles removes them.
  settings:
    together: true
    fields: [alias, scrapeConfiguration, destination, roleConfiguration]
    rules:
      - { if: field = alias and not new, refuse: "AWS cannot remove a scraper's alias: restore it, or put it in initProvider" }
      - { call: UpdateScraper, send: true, with: { exporters: "{raw.exporters?}" }, idempotent: true }
rights: [iam:CreateServiceLinkedRole@scraper.aps.amazonaws.com, iam:PassRole@scraper.aps.amazonaws.com,
  DescribeWorkspace, eks:DescribeCluster, ec2:DescribeSubnets, ec2:DescribeSecurityGroups]
immutable: [source]
needed: [source, source.eks, source.eks.clusterArn, source.eks.subnetIds, source.vpc, source.vpc.subnetIds,
  source.vpc.securityGroupIds, destination, destination.amp, destination.amp.workspaceArn,
  roleConfiguration.sourceRoleArn, roleConfiguration.targetRoleArn]
listOfOne: [source, source.eks, source.vpc, destination, destination.amp, roleConfiguration]
oneOf: { source: [source.eks, source.vpc] }
anyRegion: [destination.amp.workspaceArn]
notLateInit: [roleConfiguration]
unset: { clear: [alias, roleConfiguration], aws: [source.eks.securityGroupIds] }
fields:
  scrapeConfiguration: { member: scrapeConfiguration.configurationBlob }
  source.eks: { member: eksConfiguration }
  source.vpc: { member: vpcConfiguration }
  destination.amp: { member: ampConfiguration }
