from e2e.kinds import Entry, Terraform

KIND = "Alias.kms.aws.upbound.io"


def entry(aws):
    kms = aws.client("kms")
    first, second = (kms.create_key()["KeyMetadata"]["KeyId"] for _ in range(2))

    def aliases():
        return {a["AliasName"]: {"targetKeyId": a["TargetKeyId"]} for a in kms.list_aliases()["Aliases"]}

    return Entry(
        terraform=Terraform(
            type="aws_kms_alias", external_name="subject", adjust=lambda given: given.update(name="alias/subject")
        ),
        spec={"targetKeyId": first},
        read=lambda name: aliases().get(f"alias/{name}"),
        count=lambda: len(aliases()),
        create="CreateAlias",
        delete="DeleteAlias",
        remove=lambda name: kms.delete_alias(AliasName=f"alias/{name}"),
        changes=[{"targetKeyId": second}],
        drifts=[lambda name: kms.update_alias(AliasName=f"alias/{name}", TargetKeyId=first)],
        import_name=lambda name: f"alias/{name}",
    )
