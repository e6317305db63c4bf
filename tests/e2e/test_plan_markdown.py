"""`trimtab plan -o markdown`, as GitHub's own parser reads it."""

import xml.etree.ElementTree as ET

import cmarkgfm
import yaml
from cmarkgfm.cmark import Options

from e2e.composites import render
from e2e.shorthand import vpc
from rig.provider_config import credentials_secret, provider_config

TEXTS = [
    *("`", "`` a ` b", "`" * 100, "\n```\n# heading", "\r~~~", "a | b \\|", "\\", "</code></pre><img src=x>", "<!--"),
    *(
        "@octocat #1 :tada:",
        "[link](https://example.com) www.example.com",
        "**bold** $x$ &amp;",
        "\u202e\u200f\x1b",
    ),
]


def spelled_out(text):
    return "".join(c if c.isprintable() else f"\\u{ord(c):04x}" for c in text)


def test_a_users_text_stays_text(kube, aws, unstarted_trimtab, tmp_path):
    unstarted_trimtab.install_crds()
    # A name in a Composition reaches a title, and here also a note, since each resource changes its kind.
    head = {"apiVersion": "example.org/v1", "kind": "XNetwork", "metadata": {"name": "shop"}}
    names = [f"MARK{text}" for text in TEXTS]
    live = render(head, dict.fromkeys(names, vpc() | {"kind": "RouteTable", "spec": {"forProvider": {"region": "r"}}}))[
        1:
    ]
    for number, obj in enumerate(live):
        obj["metadata"]["name"] = f"old-{number}"
        obj["metadata"]["annotations"]["crossplane.io/paused"] = "true"
        obj["metadata"]["ownerReferences"][0]["uid"] = "u"
    kube.apply(live)
    documents = render(head, {name: vpc(tags={name: name}) for name in names})
    (file := tmp_path / "a.yaml").write_text(
        yaml.safe_dump_all([credentials_secret(aws.key), provider_config(aws.url), *documents])
    )
    done = unstarted_trimtab.rehearse("plan", "-f", file, "-o", "markdown")
    assert done.returncode == 2, done.stdout + done.stderr

    html = cmarkgfm.github_flavored_markdown_to_html(done.stdout, options=Options.CMARK_OPT_UNSAFE)
    page = ET.fromstring(f"<page>{html}</page>")
    assert [e.tag for e in page.iter()] == ["page", "h3", *["p", "strong", "code"] * len(names), "pre", "code"]
    outside = "".join((e.tail or "") + (e.text or "" if e.tag != "code" else "") for e in page.iter())
    assert outside.split() == [*f"Plan: {len(names)} to create".split(), *["Note:"] * len(names)]
    spans = [e.text.replace("\\u0060", "`") for e in page.findall("p/code")]
    for name in map(spelled_out, names):
        assert any(span.startswith(f'"{name}" of XNetwork') for span in spans), name
        assert f"tags.{name}: " in page.find("pre/code").text
