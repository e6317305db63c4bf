"""KMS: imported key material, replicas and grants."""

import copy
import functools

from cryptography.hazmat.primitives import hashes, keywrap, serialization
from cryptography.hazmat.primitives.asymmetric import padding, rsa
from moto.backends import get_backend

from rig.front import backend
from rig.front.call import AwsError, Call
from rig.front.hooks import after, before, instead
from rig.front.kms import find_key

OAEP = padding.OAEP(padding.MGF1(hashes.SHA256()), hashes.SHA256(), None)


@functools.cache
def _wrapping_key(spec: str) -> rsa.RSAPrivateKey:
    return rsa.generate_private_key(65537, int(spec.removeprefix("RSA_")))


def material_of(account: str, region: str, key_id: str) -> bytes | None:
    return backend.extras(get_backend("kms")[account][region].keys[key_id]).get("material")


@after("kms", "CreateKey")
def await_material(call: Call, result: dict) -> None:
    _empty(backend.state(call).keys[result["KeyMetadata"]["KeyId"]])


def _empty(key) -> None:
    if key.origin == "EXTERNAL":
        key.key_state, key.enabled = "PendingImport", False
        backend.extras(key).pop("expiry", None)


@instead("kms", "DeleteImportedKeyMaterial")
def delete_material(call: Call) -> None:
    _empty(find_key(call))


@before("kms", "EnableKey", "DisableKey")
def refuse_an_empty_key(call: Call) -> None:
    if (key := find_key(call)).key_state == "PendingImport":
        raise AwsError("KMSInvalidStateException", f"{key.arn} is pending import.")


@instead("kms", "GetParametersForImport")
def issue_public_key(call: Call) -> dict:
    key, spec = find_key(call), call.params["WrappingKeySpec"]
    if key.origin != "EXTERNAL":
        raise AwsError("UnsupportedOperationException", f"{key.arn} origin is {key.origin}.")
    tokens = backend.extras(key).setdefault("tokens", [])
    tokens.append(token := f"{len(tokens)} {spec} {call.params['WrappingAlgorithm']}".encode())
    der = serialization.Encoding.DER, serialization.PublicFormat.SubjectPublicKeyInfo
    return {"KeyId": key.arn, "ImportToken": token, "PublicKey": _wrapping_key(spec).public_key().public_bytes(*der)}


def _unwrapped(token: bytes, wrapped: bytes) -> bytes:
    _, spec, algorithm = token.decode().split()
    private = _wrapping_key(spec)
    if algorithm == "RSAES_OAEP_SHA_256":
        return private.decrypt(wrapped, OAEP)
    size = private.key_size // 8
    return keywrap.aes_key_unwrap_with_padding(private.decrypt(wrapped[:size], OAEP), wrapped[size:])


@instead("kms", "ImportKeyMaterial")
def import_material(call: Call) -> None:
    key, given = find_key(call), call.params
    kept, model = backend.extras(key), given.get("ExpirationModel", "KEY_MATERIAL_EXPIRES")
    if given["ImportToken"] not in kept.get("tokens", []):
        raise AwsError("InvalidImportTokenException", "The token is not this key's.")
    if (model == "KEY_MATERIAL_EXPIRES") != ("ValidTo" in given):
        raise AwsError("ValidationException", "ValidTo goes with KEY_MATERIAL_EXPIRES, and only with that.")
    try:
        material = _unwrapped(given["ImportToken"], given["EncryptedKeyMaterial"])
    except (ValueError, keywrap.InvalidUnwrap):
        raise AwsError("InvalidCiphertextException", "The material cannot be decrypted.") from None
    if kept.setdefault("material", material) != material:
        raise AwsError("IncorrectKeyMaterialException", "The key has had other material.")
    kept["expiry"] = {"ExpirationModel": model} | ({"ValidTo": given["ValidTo"]} if "ValidTo" in given else {})
    if key.key_state == "PendingImport":
        key.key_state, key.enabled = "Enabled", True


@after("kms", "DescribeKey")
def show_expiry(call: Call, result: dict) -> None:
    result["KeyMetadata"] |= backend.extras(backend.state(call).keys[result["KeyMetadata"]["KeyId"]]).get("expiry", {})


@instead("kms", "ReplicateKey")
def replicate(call: Call) -> dict:
    """A replica whose deletion is scheduled gives way, as if its waiting period were over."""
    primary, region = find_key(call), call.params["ReplicaRegion"]
    there = get_backend("kms")[call.account][region]
    if not primary.multi_region or primary.multi_region_configuration["MultiRegionKeyType"] != "PRIMARY":
        raise AwsError("UnsupportedOperationException", f"{primary.arn} is not a multi-Region primary key.")
    if primary.id in there.keys and there.keys[primary.id].key_state != "PendingDeletion":
        raise AwsError("AlreadyExistsException", f"{primary.id} already exists in {region}.")
    replica = there.keys[primary.id] = copy.copy(primary)
    replica.region, replica.arn = region, primary.arn.replace(call.region, region)
    replica.key_state, replica.enabled, replica.grants, replica.aliases = "Enabled", True, {}, {}
    replica.description = call.params.get("Description", "")
    replica.policy = call.params.get("Policy") or replica.generate_default_policy()
    replica.multi_region_configuration = primary.multi_region_configuration | {"MultiRegionKeyType": "REPLICA"}
    replica.front_extras = {k: v for k, v in backend.extras(primary).items() if k in ("material", "period")}
    _empty(replica)
    there.tagger.delete_all_tags_for_resource(replica.id)
    there.tag_resource(replica.id, call.params.get("Tags", []))
    return {"ReplicaKeyMetadata": {"KeyId": replica.id, "Arn": replica.arn}}


@after("kms", "ListGrants")
def name_the_key_by_its_arn(call: Call, result: dict) -> None:
    grantee = call.params.get("GranteePrincipal")
    listed = [each for each in result["Grants"] if grantee in (None, each["GranteePrincipal"])]
    result["Grants"] = [each | {"KeyId": find_key(call).arn} for each in listed]
