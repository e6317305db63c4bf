from recordings.sources import Source

SOURCES = [
    Source(
        "AutoscalingGroup.autoscaling",
        "autoscaling",
        "DescribeAutoScalingGroups",
        "AutoScalingGroups[]",
        "[AutoScalingGroupName]",
    ),
    Source(
        "LaunchConfiguration.autoscaling",
        "autoscaling",
        "DescribeLaunchConfigurations",
        "LaunchConfigurations[]",
        "[LaunchConfigurationName]",
    ),
]
