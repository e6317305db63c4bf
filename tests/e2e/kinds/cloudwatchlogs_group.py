from e2e.kinds import Entry, Terraform
from rig.front import ACCOUNT, REGION

KIND = "Group.cloudwatchlogs.aws.upbound.io"
KEY = f"arn:aws:kms:{REGION}:{ACCOUNT}:key/00000000-0000-4000-8000-00000000000"


def entry(aws):
    logs = aws.client("logs")
    logs.create_log_group(logGroupName="subject-of-another")

    def arn(name):
        return f"arn:aws:logs:{REGION}:{ACCOUNT}:log-group:{name}"

    def read(name):
        for item in logs.describe_log_groups(logGroupIdentifiers=[name])["logGroups"]:
            try:
                tags = logs.list_tags_for_resource(resourceArn=arn(name))["tags"]
            except logs.exceptions.ResourceNotFoundException:
                return None
            return {"retentionInDays": 0, "kmsKeyId": ""} | item | {"tags": tags}
        return None

    return Entry(
        terraform=Terraform(type="aws_cloudwatch_log_group", named_by="name"),
        spec={"retentionInDays": 7, "kmsKeyId": KEY + "1", "logGroupClass": "INFREQUENT_ACCESS"},
        read=read,
        count=lambda: len(logs.describe_log_groups()["logGroups"]),
        create="CreateLogGroup",
        delete="DeleteLogGroup",
        remove=lambda name: logs.delete_log_group(logGroupName=name),
        changes=[
            {"retentionInDays": 0, "kmsKeyId": "", "deletionProtectionEnabled": True},
            {"retentionInDays": 30, "kmsKeyId": KEY + "2", "deletionProtectionEnabled": False},
        ],
        drifts=[
            lambda name: logs.delete_retention_policy(logGroupName=name),
            lambda name: logs.untag_resource(resourceArn=arn(name), tagKeys=["team"]),
        ],
        immutable={"logGroupClass": "STANDARD"},
    )
