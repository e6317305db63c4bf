autoscalingGroupName: The group's name.
lbTargetGroupArn: The target group's ARN.
elb: The name of a classic load balancer, in its place.
v1beta1.albTargetGroupArn: An older name for lbTargetGroupArn.
