from oracle.reasons import ALONE, FILLED, NONE
from oracle.terraform import Terraform

KINDS = {
    "CapacityProvider.ecs": Terraform(named_by="name"),
    "Cluster.ecs": Terraform(named_by="name", import_id="example"),
    "Service.ecs": Terraform(
        named_by="name",
        import_id="{cluster}/example",
        unread=["wait_for_steady_state"],
        adjust_import=lambda given: given.update(
            cluster="arn:aws:ecs:us-east-1:123456789012:cluster/apps", task_definition="web:1"
        ),
    ),
    "TaskDefinition.ecs": Terraform(import_id="{arn}", unread=["skip_destroy"]),
}

DEPARTURES = {
    "Service.ecs": {
        "cluster": "Without one it is in the default cluster",
        "taskDefinition desiredCount": "Left out, they are a pipeline's and an autoscaler's to move",
        "*.logConfiguration.options *.includeQueryParameters": NONE,
        "*.volumeType *.iops *.throughput *.fileSystemType *.encrypted": FILLED,
        "deploymentController.type": ALONE,
    },
}
