from e2e.kinds import Entry, Terraform
from e2e.kinds._iam import keys_of

KIND = "AccessKey.iam.aws.upbound.io"


def entry(aws):
    iam = aws.client("iam")
    user = iam.create_user(UserName="robot")["User"]["UserName"]
    iam.create_access_key(UserName=user)
    return Entry(
        terraform=Terraform(type="aws_iam_access_key"),
        spec={"user": user, "status": "Inactive"},
        read=lambda key: (status := keys_of(iam, user).get(key)) and {"user": user, "status": status},
        count=lambda: len(keys_of(iam, user)),
        create="CreateAccessKey",
        delete="DeleteAccessKey",
        remove=lambda key: iam.delete_access_key(UserName=user, AccessKeyId=key),
        changes=[{"status": "Active"}],
        drifts=[lambda key: iam.update_access_key(UserName=user, AccessKeyId=key, Status="Inactive")],
        immutable={"user": "another"},
        import_fields=["user"],
        listed=False,
    )
