"""No signed request goes to an endpoint that cannot prove who it is."""

from urllib.parse import urlsplit

import pytest

from rig.managed import ec2_object
from rig.pki import Authority
from rig.relay import Relay

VPC = ec2_object("VPC", "secure", config="other", cidrBlock="10.0.0.0/16")


def test_an_endpoint_needs_a_trusted_certificate_for_its_own_name(kube, aws, new_trimtab, tmp_path):
    ours, theirs, port = Authority(tmp_path, "ours"), Authority(tmp_path, "theirs"), urlsplit(aws.url).port
    trimtab = new_trimtab(env={"AWS_CA_BUNDLE": str(ours.certificate)}).start()
    kube.apply(VPC)
    for impostor in (theirs.server("stranger"), ours.server("misnamed", "192.0.2.1")):
        with Relay(port, tls=impostor) as relay:
            trimtab.configure("other", url=f"https://{relay.address}")
            obj = kube.wait_condition(VPC, "Synced", "False", message=relay.address)
            assert "certificate" in kube.condition(obj, "Synced")["message"]
            assert not relay.traffic
    with Relay(port, tls=ours.server("genuine")) as relay:
        trimtab.configure("other", url=f"https://{relay.address}")
        kube.wait_ready(VPC)
        assert b"CreateVpc" in relay.traffic


def test_a_private_authority_is_not_trusted_unasked(kube, aws, trimtab, tmp_path):
    with Relay(urlsplit(aws.url).port, tls=Authority(tmp_path).server("private")) as relay:
        trimtab.configure("other", url=f"https://{relay.address}")
        kube.wait_condition(kube.apply(VPC), "Synced", "False", message="certificate")
        assert not relay.traffic


@pytest.mark.parametrize(("text", "words"), [(None, "cannot read"), ("<html>", "holds no certificate")])
def test_a_bad_bundle_stops_the_start(text, words, new_trimtab, tmp_path):
    if text:
        (tmp_path / "roots.pem").write_text(text)
    trimtab = new_trimtab(env={"AWS_CA_BUNDLE": str(tmp_path / "roots.pem")})
    ended = trimtab.command("run", "--kubeconfig", trimtab.flags["kubeconfig"], "--state-dir", trimtab.state_dir)
    assert ended.returncode == 2
    assert "AWS_CA_BUNDLE" in ended.stderr
    assert words in ended.stderr
