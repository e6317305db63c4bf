webAclArn: The web ACL. Another takes its place with no gap.
resourceArn: What it protects, such as a load balancer, a REST API's stage or a user pool. A distribution has webAclId instead.
