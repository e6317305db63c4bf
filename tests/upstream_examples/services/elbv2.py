INVALID = {
    "elbv2/namespaced/*/lbtargetgroupattachment": "Its namespaced target group selects a cluster-scoped VPC",
}
