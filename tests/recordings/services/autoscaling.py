from recordings.departures import LIMIT, NOT_PRINTED, Departure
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

DEPARTURES = [
    Departure(
        "LaunchConfiguration.autoscaling",
        NOT_PRINTED,
        LIMIT,
        "its name ends in a space, and an external name is trimmed",
        "test_asg_invalid_third_ami",
    ),
]
