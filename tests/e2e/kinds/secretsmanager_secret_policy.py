from e2e.kinds import Entry, Terraform
from e2e.kinds._access import grant, spaced

KIND = "SecretPolicy.secretsmanager.aws.upbound.io"


def entry(aws):
    manager = aws.client("secretsmanager")
    arns = [manager.create_secret(Name=name)["ARN"] for name in ("first", "second")]

    def read(arn):
        policy = manager.get_resource_policy(SecretId=arn).get("ResourcePolicy")
        return {"secretArn": arn, "policy": spaced(policy)} if policy else None

    return Entry(
        terraform=Terraform(type="aws_secretsmanager_secret_policy", unread=["block_public_policy"]),
        spec={"secretArn": arns[0], "policy": grant("secretsmanager:GetSecretValue"), "blockPublicPolicy": True},
        read=read,
        count=lambda: sum(bool(read(arn)) for arn in arns),
        create="PutResourcePolicy",
        resent=True,
        delete="DeleteResourcePolicy",
        remove=lambda arn: manager.delete_resource_policy(SecretId=arn),
        changes=[{"policy": grant("secretsmanager:DescribeSecret")}],
        drifts=[lambda arn: manager.put_resource_policy(SecretId=arn, ResourcePolicy=grant("secretsmanager:*"))],
        immutable={"secretArn": arns[1]},
        replaced=True,
        unread=["blockPublicPolicy"],
    )
