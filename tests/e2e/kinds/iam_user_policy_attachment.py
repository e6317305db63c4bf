from e2e.kinds._iam import attachment_entry

KIND = "UserPolicyAttachment.iam.aws.upbound.io"


def entry(aws):
    iam = aws.client("iam")
    return attachment_entry(iam, "user", iam.create_user(UserName="robot")["User"]["UserName"])
