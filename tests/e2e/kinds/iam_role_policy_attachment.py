from e2e.kinds._iam import attachment_entry, make_role

KIND = "RolePolicyAttachment.iam.aws.upbound.io"


def entry(aws):
    iam = aws.client("iam")
    return attachment_entry(iam, "role", make_role(iam, "worker"))
