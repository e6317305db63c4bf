from recordings.sources import Source


def _secrets(items: list[dict], _: dict) -> dict:
    shared = ("ARN", "Name", "Description", "KmsKeyId", "Tags", "OwningService", "PrimaryRegion", "CreatedDate")
    shared += ("RotationEnabled", "RotationRules")
    return {"SecretList": [{name: item.get(name) for name in shared} for item in items]}


SOURCES = [
    Source(
        "Secret.secretsmanager SecretRotation.secretsmanager",
        "secretsmanager",
        "DescribeSecret",
        "",
        "[ARN, Name]",
        {"ListSecrets": _secrets},
        "DeletedDate || OwningService || !CreatedDate && !LastChangedDate",
    ),
]
