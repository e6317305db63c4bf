"""Listeners' further certificates, and trust stores. No certificate or bundle is looked at."""

from rig.front.call import AwsError, Call
from rig.front.elbv2 import store
from rig.front.hooks import instead

TYPE = "truststore"


def _further(call: Call) -> list[str]:
    return call.front.memory["elbv2 certificates"].setdefault(store.get(call, "listener").arn, [])


def _default(call: Call) -> list[str]:
    return [each["CertificateArn"] for each in store.get(call, "listener").item.get("Certificates", [])]


def _given(call: Call) -> str:
    if [list(each) for each in call.params["Certificates"]] != [["CertificateArn"]]:
        raise store.invalid("Give one certificate, by its ARN alone")
    return call.params["Certificates"][0]["CertificateArn"]


@instead("elbv2", "AddListenerCertificates")
def add_certificate(call: Call) -> dict:
    if not _default(call):
        raise store.invalid("Only an HTTPS or TLS listener has certificates")
    if _given(call) not in _further(call):
        _further(call).append(_given(call))
    return {"Certificates": call.params["Certificates"]}


@instead("elbv2", "DescribeListenerCertificates")
def describe_certificates(call: Call) -> dict:
    lists = {True: _default(call), False: _further(call)}
    return {"Certificates": [{"CertificateArn": arn, "IsDefault": flag} for flag in lists for arn in lists[flag]]}


@instead("elbv2", "RemoveListenerCertificates")
def remove_certificate(call: Call) -> None:
    if _given(call) in _default(call):
        raise AwsError("OperationNotPermitted", "Default certificate cannot be removed")
    _further(call)[:] = [arn for arn in _further(call) if arn != _given(call)]


def _check_bundle(call: Call) -> None:
    if "" in call.params.values():
        raise AwsError("CaCertificatesBundleNotFound", "The bundle does not exist")


@instead("elbv2", "CreateTrustStore")
def create_store(call: Call) -> dict:
    _check_bundle(call)
    name = store.check_name(call.params["Name"])
    if store.named(call, TYPE, name):
        raise AwsError("DuplicateTrustStoreName", "A trust store with this name exists already")
    return store.listing(TYPE, [store.add(call, TYPE, name, {"Name": name, "Status": "ACTIVE"}, {})])


@instead("elbv2", "DescribeTrustStores")
def describe_stores(call: Call) -> dict:
    return store.listing(TYPE, store.select(call, TYPE))


@instead("elbv2", "ModifyTrustStore")
def modify_store(call: Call) -> dict:
    _check_bundle(call)
    return store.listing(TYPE, [store.get(call, TYPE)])


@instead("elbv2", "DeleteTrustStore")
def delete_store(call: Call) -> None:
    arn = store.get(call, TYPE).arn
    listeners = store.every(call, "listener")
    if any(each.item.get("MutualAuthentication", {}).get("TrustStoreArn") == arn for each in listeners):
        raise AwsError("TrustStoreInUse", f"Trust store '{arn}' is currently in use by a listener")
    store.remove(call, arn)
