"""Certificates: their validation records, imports and renewal."""

import datetime

import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from moto.acm.models import CertBundle

from life.shorthand import actions, change, make, poll, shown, start, until
from life.simulation import condition, unsettled
from rig.managed import external_name

KEY = {"namespace": "crossplane-system", "name": "tls", "key": "tls.key"}
AUTHORITY = "arn:aws:acm-pca:us-east-1:123456789012:certificate-authority/1"
DAY = datetime.timedelta(days=1)


def key_pair() -> tuple[str, str]:
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.datetime.now(datetime.UTC)
    name = x509.Name.from_rfc4514_string("CN=shop.example.com")
    builder = x509.CertificateBuilder(name, name, key.public_key(), 1, now - DAY, now + 30 * DAY)
    pem, form = serialization.Encoding.PEM, serialization.PrivateFormat.PKCS8
    private = key.private_bytes(pem, form, serialization.NoEncryption())
    return builder.sign(key, hashes.SHA256()).public_bytes(pem).decode(), private.decode()


def store_key(it, key: str) -> None:
    metadata = {"namespace": KEY["namespace"], "name": KEY["name"]}
    it.kube.apply({"apiVersion": "v1", "kind": "Secret", "metadata": metadata, "stringData": {KEY["key"]: key}})


def show(it, arn: str, **members) -> None:
    it.aws.memory["acm"][arn] = members
    it.world.stepper.forget_reads()


def test_a_pending_certificate_is_ready_and_shows_its_records(subject):
    it = subject("acm/certificate")
    make(it, subjectAlternativeNames=["WWW.example.com"], keyAlgorithm="RSA_2048")
    records = {each["domainName"]: each for each in shown(it)["domainValidationOptions"]}
    assert (shown(it)["status"], sorted(records)) == ("PENDING_VALIDATION", ["WWW.example.com", "shop.example.com"])
    assert records["shop.example.com"]["resourceRecordName"].endswith(".shop.example.com.")
    assert records["shop.example.com"]["resourceRecordType"] == "CNAME"
    assert poll(it) == []


def test_it_is_not_ready_before_acm_has_filled_the_records_in(subject, monkeypatch):
    it = subject("acm/certificate")
    describe, reads = CertBundle.describe, []

    def late(certificate) -> dict:
        reads.append(result := describe(certificate))
        if len(reads) < 8:
            result["Certificate"]["DomainValidationOptions"] = [{"DomainName": "a.b", "ResourceRecord": None}]
        return result

    monkeypatch.setattr(CertBundle, "describe", late)
    monkeypatch.setattr("rig.front.acm.is_published", lambda *_: False)
    assert make(it)["status"]["atProvider"].get("domainValidationOptions")


def test_one_whose_validation_timed_out_is_requested_again(subject):
    it = subject("acm/certificate")
    first = external_name(make(it))
    show(it, first, Status="VALIDATION_TIMED_OUT")
    it.world.wait(it.obj, lambda obj: unsettled(obj) or ["it is the first"] * (external_name(obj) == first))
    assert actions(it.aws.writes()).count("RequestCertificate") == 2


def test_an_import_is_renewed_in_place_and_its_key_stays_secret(subject):
    it, (body, key), (new_body, new_key) = subject("acm/certificate"), key_pair(), key_pair()
    store_key(it, key)
    arn = external_name(make(it, domainName=None, validationMethod=None, certificateBody=body, privateKeySecretRef=KEY))
    assert (poll(it), arn in it.world.listed(it.kind, "us-east-1")) == ([], True)
    [call] = change(it, certificateChain=body)
    assert (call.params["PrivateKey"], call.params["CertificateChain"]) == (key.encode(), body.encode())
    store_key(it, new_key)
    [call] = change(it, certificateBody=new_body, certificateChain=None)
    assert call.params == {"CertificateArn": arn, "Certificate": new_body.encode(), "PrivateKey": new_key.encode()}
    assert new_key.splitlines()[2] not in repr((it.get(), it.world.history()))


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"validationMethod": None}, "needs a validationMethod"),
        ({"certificateAuthorityArn": AUTHORITY}, "only for a public certificate"),
        ({"certificateChain": "x"}, "are for importing"),
        ({"domainName": None, "validationMethod": None, "certificateBody": "x"}, "needs privateKeySecretRef"),
        ({"earlyRenewalDuration": "P1W"}, "must be a duration"),
        ({"privateKeyWo": "hunter2"}, "privateKeyWo"),
    ],
)
def test_a_muddled_spec_is_refused_before_any_call(subject, fields, words):
    it = subject("acm/certificate")
    start(it, **fields)
    assert "hunter2" not in repr(until(it, "Synced", words)["status"])
    assert it.aws.writes() == []


@pytest.mark.parametrize(("early", "renewals"), [("P2M", 1), ("1440h", 1), ("P10D", 0)])
def test_an_eligible_certificate_is_renewed_once_when_that_is_due(subject, early, renewals):
    it = subject("acm/certificate")
    arn = external_name(make(it, validationMethod=None, certificateAuthorityArn=AUTHORITY, earlyRenewalDuration=early))
    now = it.aws.now()
    show(it, arn, RenewalEligibility="ELIGIBLE", NotBefore=now - 365 * DAY, NotAfter=now + 30 * DAY)
    assert actions(poll(it) + poll(it)) == ["RenewCertificate"] * renewals


def test_a_renewal_that_would_never_end_is_refused(subject):
    it = subject("acm/certificate")
    arn = external_name(make(it, validationMethod=None, certificateAuthorityArn=AUTHORITY, earlyRenewalDuration="P2Y"))
    show(it, arn, RenewalEligibility="ELIGIBLE")
    until(it, "Synced", "whole life")
    assert it.aws.writes("RenewCertificate") == []


def test_a_validation_names_a_missing_record_and_waits_for_the_issue(subject):
    it = subject("acm/certificate_validation")
    acm = it.aws.client("acm")
    arn = acm.request_certificate(DomainName="blog.example.com", ValidationMethod="DNS")["CertificateArn"]
    [domain] = acm.describe_certificate(CertificateArn=arn)["Certificate"]["DomainValidationOptions"]
    record = domain["ResourceRecord"]["Name"]
    start(it, certificateArn=arn, validationRecordFqdns=["other.example.com"])
    assert condition(until(it, "Synced", f"lacks {record}"), "Ready")["status"] == "False"
    it.patch({"validationRecordFqdns": [record.rstrip(".")]})
    waiting = it.world.wait(it.obj, lambda obj: ["no"] * (condition(obj, "Synced")["status"] != "True"))
    assert condition(waiting, "Ready")["status"] == "False"
    show(it, arn, Status="ISSUED")
    it.world.wait(it.obj, unsettled)
    it.delete()
    assert it.aws.writes() == []


def test_export_needs_a_new_certificate_and_does_not_hold_the_other_option_back(subject):
    it = subject("acm/certificate")
    make(it)
    it.aws.forget_calls()
    it.patch({"options": {"export": "ENABLED", "certificateTransparencyLoggingPreference": "DISABLED"}})
    until(it, "Synced", "trimtab/replace")
    sent = [call.params["Options"] for call in it.aws.writes()]
    assert sent == [{"CertificateTransparencyLoggingPreference": "DISABLED"}]


def test_an_import_that_has_expired_takes_a_new_body(subject):
    it, (body, key), (new_body, new_key) = subject("acm/certificate"), key_pair(), key_pair()
    store_key(it, key)
    arn = external_name(make(it, domainName=None, validationMethod=None, certificateBody=body, privateKeySecretRef=KEY))
    show(it, arn, Status="EXPIRED")
    it.aws.forget_calls()
    store_key(it, new_key)
    it.patch({"certificateBody": new_body})
    it.world.wait(it.obj, lambda _: [] if it.aws.writes("ImportCertificate") else ["it is not imported again"])
