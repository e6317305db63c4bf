autoscalingGroupName: The group's name.
