"""Where a secret value is, and where it must never be."""

import base64
import json


def secret(kube, name, namespace="default"):
    data = (kube.get("Secret", name, namespace) or {}).get("data", {})
    return {key: base64.b64decode(value).decode() for key, value in data.items()}


def assert_hidden(trimtab, obj, passwords, *more):
    kube = trimtab.cluster.kube
    texts = [json.dumps([kube.get(obj), kube.events(obj), trimtab.history()]), trimtab.output(), *more]
    texts += [path.read_bytes().decode("latin-1") for path in trimtab.state_dir.rglob("*") if path.is_file()]
    assert any(obj["metadata"]["name"] in text for text in texts[2 + len(more) :]), "the journal was not read"
    for password in passwords:
        for form in (password, base64.b64encode(password.encode()).decode()):
            assert [text[:200] for text in texts if form in text] == []
