"""The manifests that point trimtab at the front."""

from rig.cluster import NAMESPACE
from rig.front import Key


def credentials_secret(key: Key, name: str = "aws-credentials") -> dict:
    text = f"[default]\naws_access_key_id = {key.id}\naws_secret_access_key = {key.secret}\n"
    if key.token:
        text += f"aws_session_token = {key.token}\n"
    return {
        "apiVersion": "v1",
        "kind": "Secret",
        "metadata": {"name": name, "namespace": NAMESPACE},
        "stringData": {"credentials": text},
    }


def provider_config(url: str, name: str = "default", secret: str = "aws-credentials") -> dict:
    return {
        "apiVersion": "aws.upbound.io/v1beta1",
        "kind": "ProviderConfig",
        "metadata": {"name": name},
        "spec": {
            "credentials": {
                "source": "Secret",
                "secretRef": {"namespace": NAMESPACE, "name": secret, "key": "credentials"},
            },
            "endpoint": {"url": {"type": "Static", "static": url}},
        },
    }
