from e2e.kinds import Entry, Terraform
from e2e.kinds._ec2 import make_vpc, members, reader, untag

KIND = "SecurityGroup.ec2.aws.upbound.io"


def view(group):
    return members(group, "vpcId", "description") | {"name": group["GroupName"]}


def entry(aws):
    ec2 = aws.client("ec2")
    return Entry(
        terraform=Terraform(unread=["revoke_rules_on_delete"]),
        spec={"vpcId": make_vpc(ec2), "name": "web", "description": "Web servers", "revokeRulesOnDelete": True},
        **reader(lambda: ec2.describe_security_groups()["SecurityGroups"], "GroupId", view),
        create="CreateSecurityGroup",
        delete="DeleteSecurityGroup",
        remove=lambda name: ec2.delete_security_group(GroupId=name),
        drifts=[untag(ec2)],
        immutable={"description": "Mail servers"},
        unread=["revokeRulesOnDelete"],
    )
