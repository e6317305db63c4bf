from recordings.sources import Source, parents

SOURCES = [
    Source("LB.elbv2", "elbv2", "DescribeLoadBalancers", "LoadBalancers[]", "[LoadBalancerArn]"),
    Source("LBTargetGroup.elbv2", "elbv2", "DescribeTargetGroups", "TargetGroups[]", "[TargetGroupArn]"),
    Source(
        "LBListener.elbv2",
        "elbv2",
        "DescribeListeners",
        "Listeners[]",
        "[ListenerArn, LoadBalancerArn]",
        {"DescribeLoadBalancers": parents("LoadBalancers", "LoadBalancerArn", lambda arn: {"LoadBalancerArn": arn})},
    ),
]
