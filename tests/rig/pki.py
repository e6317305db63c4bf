"""A throwaway certificate authority."""

import datetime
import ipaddress
from pathlib import Path
from typing import NamedTuple

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.x509.oid import ExtendedKeyUsageOID, NameOID


class Identity(NamedTuple):
    certificate: Path
    key: Path


def write_key(path: Path) -> ec.EllipticCurvePrivateKey:
    key = ec.generate_private_key(ec.SECP256R1())
    pem = serialization.Encoding.PEM, serialization.PrivateFormat.TraditionalOpenSSL, serialization.NoEncryption()
    path.write_bytes(key.private_bytes(*pem))
    return key


def _name(common_name: str) -> x509.Name:
    return x509.Name([x509.NameAttribute(NameOID.COMMON_NAME, common_name)])


class Authority:
    """Keeps its own certificate, and those that it issues, as PEM files in a folder."""

    def __init__(self, folder: Path, name: str = "ca"):
        self._folder = folder
        self._name = name
        self._key = write_key(folder / f"{name}.key")
        self.certificate = self._sign(name, self._key, [x509.BasicConstraints(ca=True, path_length=0)])

    def server(self, name: str, *addresses: str) -> Identity:
        hosts = [x509.IPAddress(ipaddress.ip_address(address)) for address in addresses or ["127.0.0.1"]]
        hosts.append(x509.DNSName("localhost"))
        return self._issue(
            name, [x509.ExtendedKeyUsage([ExtendedKeyUsageOID.SERVER_AUTH]), x509.SubjectAlternativeName(hosts)]
        )

    def client(self, user: str) -> Identity:
        return self._issue(user, [x509.ExtendedKeyUsage([ExtendedKeyUsageOID.CLIENT_AUTH])])

    def _issue(self, name: str, extensions: list[x509.ExtensionType]) -> Identity:
        key_file = self._folder / f"{name}.key"
        return Identity(self._sign(name, write_key(key_file), extensions), key_file)

    def _sign(self, name: str, key: ec.EllipticCurvePrivateKey, extensions: list[x509.ExtensionType]) -> Path:
        now = datetime.datetime.now(datetime.UTC)
        builder = x509.CertificateBuilder(
            issuer_name=_name(self._name),
            subject_name=_name(name),
            public_key=key.public_key(),
            serial_number=x509.random_serial_number(),
            not_valid_before=now - datetime.timedelta(hours=1),
            not_valid_after=now + datetime.timedelta(days=30),
        )
        for extension in extensions:
            builder = builder.add_extension(extension, critical=isinstance(extension, x509.BasicConstraints))
        path = self._folder / f"{name}.crt"
        path.write_bytes(builder.sign(self._key, hashes.SHA256()).public_bytes(serialization.Encoding.PEM))
        return path
