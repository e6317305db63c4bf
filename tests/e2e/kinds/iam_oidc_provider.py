from e2e.kinds import Entry, Terraform
from rig.inventory import tags_of

KIND = "OpenIDConnectProvider.iam.aws.upbound.io"


def entry(aws):
    iam = aws.client("iam")

    def arns():
        return [provider["Arn"] for provider in iam.list_open_id_connect_providers()["OpenIDConnectProviderList"]]

    def read(arn):
        if arn not in arns():
            return None
        found = iam.get_open_id_connect_provider(OpenIDConnectProviderArn=arn)
        lists = {"clientIdList": found["ClientIDList"], "thumbprintList": found["ThumbprintList"]}
        return lists | {"url": found["Url"], "tags": tags_of(found)}

    return Entry(
        terraform=Terraform(
            type="aws_iam_openid_connect_provider",
            adjust=lambda arguments: arguments.update(url=f"https://{arguments['url']}"),
        ),
        spec={
            "url": "oidc.example.com/id/A1",
            "clientIdList": ["sts.amazonaws.com", "a"],
            "thumbprintList": ["a1" * 20],
        },
        read=read,
        count=lambda: len(arns()),
        create="CreateOpenIDConnectProvider",
        delete="DeleteOpenIDConnectProvider",
        remove=lambda arn: iam.delete_open_id_connect_provider(OpenIDConnectProviderArn=arn),
        changes=[{"clientIdList": ["sts.amazonaws.com", "b"], "thumbprintList": ["b2" * 20, "c3" * 20]}],
        drifts=[lambda arn: iam.add_client_id_to_open_id_connect_provider(OpenIDConnectProviderArn=arn, ClientID="c")],
        immutable={"url": "oidc.example.com/id/B2"},
    )
