"""Key pairs."""

import base64

from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from moto.ec2.utils import public_key_parse

from rig.front import lag
from rig.front.ec2.kinds import Kind
from rig.front.hooks import after


def _view(pair) -> dict:
    """Whatever form a key came in, AWS returns OpenSSH's, with the pair's name as the comment."""
    material = pair.material_public
    key = public_key_parse(material if b" " in material else base64.b64decode(material))
    return {
        "KeyPairId": pair.id,
        "KeyName": pair.key_name,
        "KeyType": pair.key_type,
        "KeyFingerprint": pair.key_fingerprint,
        "PublicKey": f"{key.public_bytes(Encoding.OpenSSH, PublicFormat.OpenSSH).decode()} {pair.key_name}\n",
    }


KEY_PAIR = Kind(
    "KeyPair",
    "key",
    "InvalidKeyPair.NotFound",
    models=lambda ec2: {pair.id: pair for pair in ec2.key_pairs.values()},
    view=_view,
    filters={"key-name": "KeyName", "key-pair-id": "KeyPairId", "fingerprint": "KeyFingerprint"},
    selectors={"KeyNames": "KeyName", "KeyPairIds": "KeyPairId"},
)
lag.creates("ec2", "ImportKeyPair", "result.KeyPairId", KEY_PAIR.not_found)


@after("ec2", "DescribeKeyPairs")
def show_keys_on_request(call, result: dict) -> None:
    for item in [] if call.params.get("IncludePublicKey") else result["KeyPairs"]:
        del item["PublicKey"]
