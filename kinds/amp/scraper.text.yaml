alias: A name for people, which need not be unique. It can be changed, and not removed.
scrapeConfiguration: What is scraped and how often, in the YAML that Prometheus takes. It is compared as text.
source: Where the metrics come from. It has one item.
source.eks: An EKS cluster.
source.eks.clusterArn: The cluster.
source.eks.subnetIds: The subnets that the scraper connects from.
source.eks.securityGroupIds: Its security groups. By default AWS chooses.
source.vpc: Anything that a VPC reaches, such as an MSK cluster.
source.vpc.subnetIds: The subnets that the scraper connects from.
source.vpc.securityGroupIds: Its security groups.
destination: Where the metrics go. It has one item.
destination.amp: A workspace.
destination.amp.workspaceArn: Its ARN.
roleConfiguration: The two roles that lead to a workspace of another account.
roleConfiguration.sourceRoleArn: The role in this account.
roleConfiguration.targetRoleArn: The role in the workspace's, which the first assumes.
arn: Its ARN.
roleArn: The role that AWS made for it, which the cluster must admit.
