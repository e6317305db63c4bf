from oracle.reasons import FILLED, RESERVED
from oracle.terraform import Terraform

IN_GROUP = "{autoscalingGroupName}/{id}"
OF_TERRAFORM = ["force_delete", "force_delete_warm_pool", "ignore_failed_scaling_activities"]

KINDS = {
    "Attachment.autoscaling": Terraform(absent="Terraform cannot import it"),
    "AutoscalingGroup.autoscaling": Terraform(
        type="aws_autoscaling_group",
        named_by="name",
        unread=[*OF_TERRAFORM, "wait_for_capacity_timeout"],
        adjust_spec=lambda spec: spec.pop("initialLifecycleHook"),  # it would have an import replaced
        adjust=lambda arguments: arguments.pop("tags"),  # v1beta1's older form of tag
    ),
    "LaunchConfiguration.autoscaling": Terraform(type="aws_launch_configuration", named_by="name"),
    "LifecycleHook.autoscaling": Terraform(named_by="name", import_id=IN_GROUP),
    "Notification.autoscaling": Terraform(absent="Terraform cannot import it"),
    "Policy.autoscaling": Terraform(named_by="name", import_id=IN_GROUP),
    "Schedule.autoscaling": Terraform(named_by="scheduled_action_name", import_id=IN_GROUP),
}

DEPARTURES = {
    "AutoscalingGroup.autoscaling": {
        "context": RESERVED,
        "metricsGranularity trafficSource.type *.capacityDistributionStrategy": FILLED,
        "launchTemplate.version *.launchTemplateSpecification.version": "Without one the group follows $Default",
    },
}
