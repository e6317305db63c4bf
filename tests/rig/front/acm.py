"""Certificates, after ACM's API reference and its pages on DNS validation and on renewal."""

import datetime

from rig.front import backend, lag
from rig.front.call import AwsError, Call
from rig.front.hooks import after, around, before, instead

lag.creates("acm", "RequestCertificate", "result.CertificateArn", "ResourceNotFoundException")

LISTED_UNASKED = ["RSA_1024", "RSA_2048"]


def find(call: Call, arn: str | None = None):
    if found := backend.state(call)._certificates.get(arn or call.params["CertificateArn"]):
        return found
    raise AwsError("ResourceNotFoundException", "Could not find the certificate.")


def described(call: Call, certificate) -> dict:
    """What a test has put under the certificate's ARN in memory["acm"] is laid over it."""
    return backend.extras(certificate).get("shown", {}) | call.front.memory["acm"].get(certificate.arn, {})


@after("acm", "RequestCertificate")
def keep_request(call: Call, result: dict) -> None:
    certificate = find(call, result["CertificateArn"])
    certificate.cert_options = {"CertificateTransparencyLoggingPreference": "ENABLED", "Export": "DISABLED"}
    certificate.cert_options |= call.params.get("Options", {})
    shown = {"KeyAlgorithm": call.params.get("KeyAlgorithm", "RSA_2048")}
    backend.extras(certificate).update(request=call.params, shown=shown)


def is_published(call: Call, record: dict) -> bool:
    return any(
        each["Name"] == record["Name"]
        and record["Value"].rstrip(".") in [item["Value"].rstrip(".") for item in each.get("ResourceRecords", [])]
        for zone in backend.state(call, "route53").zones.values()
        for each in backend.extras(zone).get("records", {}).values()
    )


@before("acm", "DescribeCertificate")
def issue_once_validated(call: Call) -> None:
    if (certificate := find(call)).status == "PENDING_VALIDATION":
        domains = certificate.describe()["Certificate"]["DomainValidationOptions"]
        if all(is_published(call, domain["ResourceRecord"]) for domain in domains):
            certificate.status = "ISSUED"


@after("acm", "DescribeCertificate")
def show_the_rest(call: Call, result: dict) -> None:
    certificate, shown = find(call), result["Certificate"]
    request = backend.extras(certificate).get("request", {})
    mailed = {each["DomainName"]: each["ValidationDomain"] for each in request.get("DomainValidationOptions", [])}
    for domain in shown.get("DomainValidationOptions", []) if request.get("ValidationMethod") == "EMAIL" else []:
        del domain["ResourceRecord"]
        above = mailed.get(domain["DomainName"], domain["DomainName"])
        domain |= {"ValidationMethod": "EMAIL", "ValidationDomain": above, "ValidationEmails": [f"admin@{above}"]}
    shown |= described(call, certificate)
    shown["KeyAlgorithm"] = shown["KeyAlgorithm"].replace("_", "-")


@instead("acm", "ListCertificates")
def list_by_key_type(call: Call) -> dict:
    types = call.params.get("Includes", {}).get("keyTypes", LISTED_UNASKED)
    found = [c.describe()["Certificate"] | described(call, c) for c in backend.state(call)._certificates.values()]
    members = ("CertificateArn", "DomainName", "Status", "Type")
    return {
        "CertificateSummaryList": [{m: each[m] for m in members} for each in found if each["KeyAlgorithm"] in types]
    }


@around("acm", "ImportCertificate")
def reimport_keeps_tags(call: Call, proceed) -> dict:
    if "CertificateArn" not in call.params:
        return proceed()
    if "Tags" in call.params or (old := find(call)).type != "IMPORTED":
        raise AwsError("ValidationException", "Only an imported certificate can be imported again, and without tags.")
    result = proceed()
    find(call).tags = old.tags
    return result


@instead("acm", "UpdateCertificateOptions")
def update_options(call: Call) -> None:
    options = find(call).cert_options
    if call.params["Options"].get("Export", options["Export"]) != options["Export"]:
        raise AwsError("ValidationException", "Export option for certificates cannot be updated")
    options |= call.params["Options"]


@instead("acm", "RenewCertificate")
def renew(call: Call) -> None:
    now = call.front.now()
    summary = {"RenewalStatus": "SUCCESS", "DomainValidationOptions": [], "UpdatedAt": now}
    renewed = {"NotBefore": now, "NotAfter": now + datetime.timedelta(days=395), "RenewalSummary": summary}
    call.front.memory["acm"].setdefault(find(call).arn, {}).update(renewed)
