"""Checks SigV4 signatures, with botocore as the reference."""

import datetime
import functools
import hashlib
import re
import secrets
from dataclasses import dataclass, field
from email.message import Message

import botocore.session
from botocore.auth import SigV4Auth
from botocore.awsrequest import AWSRequest
from botocore.credentials import Credentials

from rig.front.call import AwsError, Call, Request

ACCOUNT = "123456789012"
OTHER_ACCOUNT = "210987654321"

AUTHORIZATION = re.compile(
    r"AWS4-HMAC-SHA256 Credential=(?P<key>[^/]*)/(?P<date>\d{8})/(?P<region>[^/]*)/(?P<service>[^/]*)/aws4_request, ?"
    r"SignedHeaders=(?P<headers>[a-z0-9;._-]+), ?Signature=(?P<signature>[0-9a-f]{64})"
)
GLOBAL_SERVICES = {"iam", "route53"}
HOME_REGIONS = {"us-east-1", "cn-north-1", "cn-northwest-1", "us-gov-west-1"}

# The code and status for an unknown key or token, a wrong signature, and a wrong clock.
REFUSALS = {
    "ec2": [("AuthFailure", 401)] * 3,
    "query": [("InvalidClientTokenId", 403), ("SignatureDoesNotMatch", 403), ("SignatureDoesNotMatch", 403)],
    "json": [("UnrecognizedClientException", 400), *[("InvalidSignatureException", 400)] * 2],
    "rest-json": [("UnrecognizedClientException", 403), *[("InvalidSignatureException", 403)] * 2],
    "rest-xml": [("InvalidAccessKeyId", 403), ("SignatureDoesNotMatch", 403), ("RequestTimeTooSkewed", 403)],
}
KEY, SIGNATURE, CLOCK = range(3)
EXPIRED = {"ec2": ("RequestExpired", 400), "query": ("ExpiredToken", 403), "rest-xml": ("ExpiredToken", 400)}


@dataclass(frozen=True)
class Key:
    """Credentials. The front accepts only those in its `keys`, so a bare Key() is a wrong one."""

    id: str = field(default_factory=lambda: "AKIA" + secrets.token_hex(8).upper())
    secret: str = field(default_factory=lambda: f"{secrets.token_hex(9)}/+{secrets.token_hex(10)}")
    token: str | None = None
    account: str = ACCOUNT
    own: bool = False
    arn: str | None = None  # of the role that it was issued for


def parse_authorization(request: Request) -> re.Match:
    if "Authorization" not in request.headers:
        raise AwsError("MissingAuthenticationToken", "The request is not signed.", 403)
    if not (claim := AUTHORIZATION.fullmatch(request.headers["Authorization"])):
        raise AwsError("IncompleteSignature", "The Authorization header is not a SigV4 one.")
    return claim


def verify(call: Call, claim: re.Match, key: Key | None, now: datetime.datetime) -> None:
    def refusal(cause: int, message: str) -> AwsError:
        code, status = REFUSALS[call.protocol][cause]
        if call.protocol == "ec2":  # EC2 gives one answer whatever the cause
            message = "AWS was not able to validate the provided access credentials"
        return AwsError(code, message, status)

    headers = call.request.headers
    if key is None or headers.get("X-Amz-Security-Token") != key.token:
        raise refusal(KEY, "The security token included in the request is invalid.")
    if call.front.memory["expiry"].get(key.id, now) < now:
        code, status = EXPIRED.get(call.protocol, ("ExpiredTokenException", 400))
        raise AwsError(code, "The security token included in the request is expired", status)
    if call.region not in (HOME_REGIONS if call.service in GLOBAL_SERVICES else _regions()):
        raise refusal(SIGNATURE, f"Credential should be scoped to a valid region, not '{call.region}'.")

    stamp, signed = headers.get("X-Amz-Date", ""), claim["headers"].split(";")
    must_sign = {"host"} | {name.lower() for name in headers if name.lower().startswith("x-amz-")}
    if not re.fullmatch(claim["date"] + r"T[0-2]\d[0-5]\d[0-5]\dZ", stamp):
        raise refusal(SIGNATURE, "X-Amz-Date is missing, or is not on the day of the credential scope.")
    if signed != sorted(signed) or not must_sign <= set(signed):
        raise refusal(SIGNATURE, f"SignedHeaders must be sorted and include {sorted(must_sign)}.")
    _check_payload(call.request, claim["service"])
    if _Verifier(key, claim).expected_signature(call.request) != claim["signature"]:
        raise refusal(SIGNATURE, "The request signature we calculated does not match the signature you provided.")

    minutes = 15 if claim["service"] == "s3" else 5
    age = now - datetime.datetime.fromisoformat(stamp)
    if abs(age) > datetime.timedelta(minutes=minutes):
        verdict = "Signature expired" if age.total_seconds() > 0 else "Signature not yet current"
        raise refusal(CLOCK, f"{verdict}: {stamp} is over {minutes} min. from {now:%Y%m%dT%H%M%SZ}")


def _check_payload(request: Request, service: str) -> None:
    claimed = request.headers.get("X-Amz-Content-SHA256")
    if service == "s3" and claimed is None:
        raise AwsError("InvalidRequest", "Missing required header for this request: x-amz-content-sha256")
    if claimed not in (None, hashlib.sha256(request.body).hexdigest(), service == "s3" and "UNSIGNED-PAYLOAD"):
        raise AwsError("XAmzContentSHA256Mismatch", "x-amz-content-sha256 is not the hash of the body.")


@functools.cache
def _regions() -> set[str]:
    session = botocore.session.Session()
    return {
        r for partition in session.get_available_partitions() for r in session.get_available_regions("ec2", partition)
    }


class _Verifier(SigV4Auth):
    """botocore's signer, made to sign the headers that the client chose, at the client's time."""

    def __init__(self, key: Key, claim: re.Match):
        super().__init__(Credentials(key.id, key.secret, key.token), claim["service"], claim["region"])
        self._claim = claim

    def expected_signature(self, request: Request) -> str:
        subject = AWSRequest(request.method, f"http://front{request.path}", data=request.body, params=request.query)
        for name in self._claim["headers"].split(";"):
            for value in request.headers.get_all(name, []):
                subject.headers[name] = value
        subject.context["timestamp"] = request.headers["X-Amz-Date"]
        return self.signature(self.string_to_sign(subject, self.canonical_request(subject)), subject)

    def headers_to_sign(self, request: AWSRequest) -> Message:
        return request.headers

    def _normalize_url_path(self, path: str) -> str:
        return path if self._claim["service"] in ("s3", "s3express") else super()._normalize_url_path(path)
