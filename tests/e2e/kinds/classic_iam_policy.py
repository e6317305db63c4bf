from e2e.kinds import Entry
from e2e.kinds._iam import document, policy_life

KIND = "Policy.iam.aws.crossplane.io"


def entry(aws):
    return Entry(
        spec={
            "name": "reports",
            "document": document("s3:GetObject"),
            "path": "/team/",
            "description": "Reads reports",
        },
        **policy_life(aws.client("iam"), "document", str),
        import_fields=["name", "document"],
    )
