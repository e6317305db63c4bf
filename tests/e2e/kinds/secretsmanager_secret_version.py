from e2e.kinds import Entry, Terraform

KIND = "SecretVersion.secretsmanager.aws.upbound.io"
TESTED_BY = "test_secretsmanager"  # a change moves it to another version, and AWS deletes none
VALUE = "correct-horse-battery"
REFERENCE = {"namespace": "crossplane-system", "name": "input", "key": "value"}


def source(value: str) -> dict:
    metadata = {"namespace": REFERENCE["namespace"], "name": REFERENCE["name"]}
    return {"apiVersion": "v1", "kind": "Secret", "metadata": metadata, "stringData": {REFERENCE["key"]: value}}


def give_value(arguments: dict) -> None:
    del arguments["secret_string_secret_ref"]
    arguments["secret_string"] = VALUE


def entry(aws):
    manager = aws.client("secretsmanager")
    arn = manager.create_secret(Name="shop/db")["ARN"]

    def versions():
        listed = manager.list_secret_version_ids(SecretId=arn, IncludeDeprecated=True)["Versions"]
        return {f"{arn}|{each['VersionId']}": {"versionStages": each.get("VersionStages", [])} for each in listed}

    return Entry(
        terraform=Terraform(type="aws_secretsmanager_secret_version", adjust=give_value),
        spec={"secretId": arn, "secretStringSecretRef": REFERENCE},
        objects=[source(VALUE)],
        read=lambda name: versions().get(name),
        count=lambda: len(versions()),
        create="PutSecretValue",
        delete="UpdateSecretVersionStage",
        remove=lambda name: manager.delete_secret(SecretId=arn),
    )
