from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from e2e.kinds import Entry, Terraform
from e2e.kinds._ec2 import reader, untag

KIND = "KeyPair.ec2.aws.upbound.io"


def public_key():
    return Ed25519PrivateKey.generate().public_key().public_bytes(Encoding.OpenSSH, PublicFormat.OpenSSH).decode()


def entry(aws):
    ec2 = aws.client("ec2")

    def pairs(**which):
        return ec2.describe_key_pairs(IncludePublicKey=True, **which)["KeyPairs"]

    return Entry(
        terraform=Terraform(named_by="key_name", unread=["public_key"]),
        spec={"publicKey": f"{public_key()} subject"},
        **reader(pairs, "KeyName", lambda pair: {"publicKey": pair["PublicKey"].strip()}),
        create="ImportKeyPair",
        delete="DeleteKeyPair",
        remove=lambda name: ec2.delete_key_pair(KeyName=name),
        drifts=[lambda name: untag(ec2)(pairs(KeyNames=[name])[0]["KeyPairId"])],
        immutable={"publicKey": public_key()},
    )
