autoscalingGroupName: The group's name.
tag: The tag.
tag.key: Its key.
tag.value: Its value, which may be empty.
tag.propagateAtLaunch: New instances get it too.
