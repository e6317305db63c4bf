"""Secrets that are encrypted for a pgpKey. GnuPG makes the keys, and decrypts."""

import base64
import json
import shutil
import subprocess
import tempfile

import pytest

from life.shorthand import actions, make, poll, publishing, shown, start, until
from life.simulation import unsettled

pytestmark = pytest.mark.skipif(not shutil.which("gpg"), reason="GnuPG is not installed")


class Keyring:
    def __init__(self, home: str):
        self._home = home

    def run(self, *arguments: str, given: bytes = b"") -> bytes:
        usual = ["--homedir", self._home, "--batch", "--pinentry-mode=loopback", "--passphrase="]
        return subprocess.run(["gpg", *usual, *arguments], input=given, check=True, capture_output=True).stdout

    def generate(self, primary: tuple, *subkeys: tuple, year: int = 2020) -> str:
        """Each key is an algorithm, a usage and a lifetime. Returns the fingerprint."""
        then = f"--faked-system-time={year}0101T000000!"
        status = self.run(then, "--status-fd=1", "--yes", "--quick-generate-key", "throwaway", *primary).decode()
        fingerprint = next(line.split()[3] for line in status.splitlines() if "KEY_CREATED" in line)
        for index, subkey in enumerate(subkeys):
            self.run(f"--faked-system-time={year}0{index + 2}01T000000!", "--quick-add-key", fingerprint, *subkey)
        return fingerprint

    def public(self, fingerprint: str) -> str:
        return base64.b64encode(self.run("--export", fingerprint)).decode()

    def decrypt(self, message: str) -> str:
        return self.run("--decrypt", given=base64.b64decode(message)).decode()

    def revoke(self, fingerprint: str) -> None:
        with open(f"{self._home}/openpgp-revocs.d/{fingerprint}.rev", "rb") as certificate:
            self.run("--import", given=certificate.read().replace(b":-----BEGIN", b"-----BEGIN"))


SIGNING, CURVE = ("ed25519", "sign", "never"), ("cv25519", "encr", "never")


@pytest.fixture(scope="module")
def keyring():
    with tempfile.TemporaryDirectory() as home:  # pytest's folders are too long for the agent's socket
        yield Keyring(home)
        subprocess.run(["gpgconf", "--homedir", home, "--kill", "gpg-agent"], check=True)


@pytest.mark.parametrize(
    "keys", [(SIGNING, CURVE), (("rsa2048", "sign,encr", "never"),), (SIGNING, CURVE, ("cv25519", "encr", "1d"))]
)
def test_a_secret_is_kept_only_encrypted(aws, subject, keyring, keys):
    it, fingerprint = subject("iam/access_key"), keyring.generate(*keys)
    held = publishing(it, pgpKey=keyring.public(fingerprint))
    made = aws.writes()[0].result["AccessKey"]
    it.world.lose_state()
    assert poll(it) == []
    assert keyring.decrypt(shown(it)["encryptedSecret"]) == made["SecretAccessKey"]
    assert len(base64.b64decode(keyring.decrypt(shown(it)["encryptedSesSmtpPasswordV4"]))) == 33
    assert shown(it)["keyFingerprint"] == fingerprint.lower()
    assert held == {"username": made["AccessKeyId"]}
    assert made["SecretAccessKey"] not in json.dumps(it.get())


def test_a_password_whose_reply_was_lost_is_made_again(aws, subject, keyring):
    it = subject("iam/user_login_profile")
    with aws.lose_reply("CreateLoginProfile"):
        make(it, pgpKey=keyring.public(keyring.generate(SIGNING, CURVE)))
    assert actions(aws.writes()) == ["CreateLoginProfile", "DeleteLoginProfile", "CreateLoginProfile"]
    assert keyring.decrypt(shown(it)["encryptedPassword"]) == aws.writes()[-1].params["Password"]


def test_an_earlier_password_does_not_stand_for_one_that_was_lost(aws, subject, keyring):
    it = subject("iam/user_login_profile")
    make(it, pgpKey=keyring.public(keyring.generate(SIGNING, CURVE)))
    aws.client("iam").delete_login_profile(UserName="robot")
    with aws.lose_reply("CreateLoginProfile"):
        it.world.wait(it.obj, lambda _: [] if len(aws.writes("CreateLoginProfile")) == 3 else ["a third password"])
    it.world.rest(it.obj)
    assert keyring.decrypt(shown(it)["encryptedPassword"]) == aws.writes()[-1].params["Password"]


def test_what_upstream_encrypted_is_kept(aws, subject):
    it = subject("iam/user_login_profile")
    aws.client("iam").create_login_profile(UserName="robot", Password="Chosen-1")
    start(it, "robot", pgpKey="keybase:someone")
    it.kube.plant(it.get() | {"status": {"atProvider": {"id": "robot", "encryptedPassword": "AQID"}}})
    it.world.wait(it.obj, unsettled)
    assert (poll(it), shown(it)["encryptedPassword"]) == ([], "AQID")


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ((("ed25519", "sign", "1y"), CURVE), "has expired or been revoked"),
        ((("rsa2048", "sign", "never"),), "no key for encryption"),
        ((SIGNING, ("cv25519", "encr", "1y")), "no key for encryption"),
        ((SIGNING, ("nistp256", "encr", "never")), "no key for encryption"),
    ],
)
def test_a_key_that_cannot_encrypt_makes_nothing(aws, subject, keyring, keys, words):
    it = subject("iam/user_login_profile")
    start(it, pgpKey=keyring.public(keyring.generate(*keys)))
    until(it, "Synced", words)
    assert aws.writes() == []


def test_a_key_that_is_revoked_cut_short_or_private_makes_nothing(aws, subject, keyring):
    it, fingerprint = subject("iam/user_login_profile"), keyring.generate(SIGNING, CURVE)
    whole = keyring.run("--export", fingerprint)
    wrong = [whole[:length] for length in (1, 2, 30, 60, len(whole) - 1)]
    wrong += [whole * 2, keyring.run("--export-secret-keys", fingerprint)]
    keyring.revoke(fingerprint)
    start(it, pgpKey=keyring.public(fingerprint))
    until(it, "Synced", "has expired or been revoked")
    for value in ["not base64", *(base64.b64encode(each).decode() for each in wrong)]:
        it.patch({"pgpKey": value})
        until(it, "Synced", "is not one binary OpenPGP public key")
    assert aws.writes() == []


def packet(tag: int, body: bytes) -> bytes:
    return bytes([0xC0 | tag, 255]) + len(body).to_bytes(4) + body


def rsa_key(modulus: bytes) -> bytes:
    return packet(6, b"\4\0\0\0\1\1" + (8 * len(modulus)).to_bytes(2) + modulus + b"\0\x11\1\0\1")


def curve_key(derivation: bytes) -> bytes:
    return packet(6, bytes.fromhex("04 00000001 12 0a2b060104019755010501 0107 40") + b"\x09" * 32 + derivation)


@pytest.mark.parametrize(
    ("key", "words"),
    [
        (rsa_key(b"\0" * 192 + b"\xff" * 64), "no key for encryption"),
        (curve_key(b"\3\2\x08\7"), "no key for encryption"),
        (rsa_key(b"\xff" * 256) + packet(2, bytes.fromhex("04 13 01 08 0006 0509 00000001")), "has expired"),
    ],
    ids=["a padded modulus", "an unknown derivation", "a lifetime with no key flags"],
)
def test_a_key_that_gnupg_would_not_write_is_checked_too(aws, subject, key, words):
    it = subject("iam/user_login_profile")
    start(it, pgpKey=base64.b64encode(key).decode())
    until(it, "Synced", words)
    assert aws.writes() == []
