lifecycleTransition: When it holds an instance, autoscaling:EC2_INSTANCE_LAUNCHING or
    autoscaling:EC2_INSTANCE_TERMINATING.
defaultResult: What happens when the time is up.
heartbeatTimeout: The seconds for which an instance is held after its last heartbeat. The default is 3600.
notificationTargetArn: The SNS topic or SQS queue that is told of each instance.
roleArn: The role that may publish to that target.
notificationMetadata: Text that goes with each message. Once it is set, it can be changed and not removed.
