"""The kind compiler: what it derives, and each fault that fails the build with its file and line."""

import json
import shutil
import subprocess

import pytest

from rig.product import ROOT, default_bin

GATEWAY = "ec2/internet_gateway.yaml"
DESCRIPTION = """\
kind: InternetGateway
about: A gateway.
identity: { by: aws, prefix: igw-, at: internetGatewayId }
create: { call: CreateInternetGateway, id: "{reply.internetGateway.internetGatewayId}" }
read: { call: DescribeInternetGateways, filter: internet-gateway-id }
delete: { call: DeleteInternetGateway, with: { InternetGatewayId: "{id}" }, gone: InvalidInternetGatewayID.NotFound }
tags: { put: CreateTags, drop: DeleteTags, dropParam: Tag, searchable: tagSet.value }
update: { AttachInternetGateway: [vpcId] }
unset: { clear: [vpcId] }
fields:
  vpcId: { from: attachmentSet.vpcId }
  arn: { text: "arn:{partition}:ec2:{region}:{raw.ownerId}:internet-gateway/{id}" }
onDelete: noData
"""


@pytest.fixture
def root(tmp_path):
    """A tree with the project's facts, and one kind."""
    (tmp_path / "api").symlink_to(ROOT / "api")
    (tmp_path / "common").symlink_to(ROOT / "common")
    for service in ("ec2", "kms"):
        (tmp_path / "kinds" / service).mkdir(parents=True)
        shutil.copy(ROOT / "kinds" / service / "service.yaml", tmp_path / "kinds" / service)
    for path in (ROOT / "kinds").glob("_resource.*"):
        shutil.copy(path, tmp_path / "kinds")
    (tmp_path / "kinds" / GATEWAY).write_text(DESCRIPTION)
    (tmp_path / "kinds/ec2/internet_gateway.text.yaml").write_text("vpcId: The VPC.\n")
    return tmp_path


def kindc(root, *args):
    return subprocess.run([default_bin().parent / "kindc", ".", *args], cwd=root, capture_output=True, text=True)


def change(root, old, new, file=GATEWAY):
    path = root / "kinds" / file
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


def test_what_the_facts_say_is_derived(root):
    done = kindc(root)
    assert (done.returncode, done.stderr) == (0, "")
    kind = json.loads(done.stdout)["InternetGateway.ec2.aws.upbound.io"]["kind"]
    fields = {field["name"]: field for field in kind["fields"]["$items"]}
    assert (kind["observe"]["list"], kind["observe"]["page_in"]) == ("internetGatewaySet", "NextToken")
    assert (fields["vpcId"]["param"], fields["vpcId"]["ref"]) == ("VpcId", "VPC.ec2.aws.upbound.io")
    assert "FIELD_AFTER_CREATE" in fields["vpcId"]["flags"]["$c"]
    assert (fields["tags"]["path"], fields["tags"]["read"]["$hook"]) == ("tagSet", "read_tags")
    assert {"ec2:AttachInternetGateway", "ec2:DeleteTags"} < set(kind["rights"].split())


def test_a_zero_that_is_unset_is_dropped_before_the_written_checks(root):
    change(root, "unset:", "checks: [{ if: want.vpcId = x, refuse: wrong }]\nzeroIsUnset: [vpcId]\nunset:")
    checks = json.loads(kindc(root).stdout)["InternetGateway.ec2.aws.upbound.io"]["kind"]["checks"]["$items"]
    assert [(rule["condition"], rule["text"]) for rule in checks] == [
        ("has want.vpcId and not want.vpcId", "vpcId"),
        ("want.vpcId = x", "wrong"),
    ]


def on_change(keys):
    return "noData", f"noData\nonChange: {{ {keys}, restarts: It restarts }}", 14


FAULTS = {
    "a place for the tags' type with no type": (
        "dropParam: Tag,",
        "dropParam: Tag, typeParam: TagSpecification.0.ResourceType,",
        7,
        "tags with a typeParam need a type",
    ),
    "an import that would read one page": (
        "filter: internet-gateway-id }",
        "filter: internet-gateway-id, paged: false }\nimport: { at: internetGatewayId }",
        6,
        "an import reads every page",
    ),
    "a reason for leaving out that the summary lacks": (
        "filter: internet-gateway-id }",
        "filter: internet-gateway-id }\nimport: { except: { ugly: item } }",
        6,
        "ugly",
    ),
    "a part that inherits what its item lacks": (
        "filter: internet-gateway-id",
        "filter: internet-gateway-id, inherits: colour",
        5,
        "an item has no member colour",
    ),
    "a filter by what the reply lacks": (
        "from: attachmentSet.vpcId",
        "from: attachmentSet.vpcId, where: item.colour",
        11,
        "the slot item.colour can have no value here",
    ),
    "a condition that an import would ignore": (
        "unset:",
        "import: { call: DescribeInternetGateways, where: item.ownerId }\nunset:",
        9,
        "an import chooses its items with only, not where",
    ),
    "a field that is sent nowhere": (
        "update: { AttachInternetGateway: [vpcId] }",
        "immutable: [vpcId]",
        11,
        "no request has a member vpcId",
    ),
    "a field that is read nowhere": ("{ from: attachmentSet.vpcId }", "{}", 11, "no reply has a member vpcId"),
    "a field that its update lacks": (
        "AttachInternetGateway: [",
        "DeleteInternetGateway: [",
        11,
        "the update DeleteInternetGateway has no member vpcId",
    ),
    "a mutable field with no update": ("update: { AttachInternetGateway: [vpcId] }", "#", 11, "vpcId has no update"),
    "an optional field with no unset": ("unset: { clear: [vpcId] }", "#", 11, "vpcId is optional"),
    "a field that upstream lacks": ("clear: [vpcId]", "clear: [vpcId, vpc]", 9, "has no field vpc"),
    "an operation": ("DescribeInternetGateways,", "DescribeGateways,", 5, "lacks the operation DescribeGateways"),
    "a member": ("attachmentSet.vpcId", "attachments.vpcId", 11, "no reply has a member attachments.vpcId"),
    "a parameter": ('"{id}" }', '"{id}", Force: x }', 6, "DeleteInternetGateway has no parameter Force"),
    "a required parameter": ('with: { InternetGatewayId: "{id}" }, ', "", 6, "needs the parameter InternetGatewayId"),
    "a slot in raw": ("{raw.ownerId}", "{raw.owner}", 12, "the slot raw.owner"),
    "a slot in a reply": ("reply.internetGateway.", "reply.gateway.", 4, "the slot reply.gateway."),
    "a slot in the spec": ('"{id}" }', '"{want.vpc}" }', 6, "the slot want.vpc"),
    "a key that is none": ('"{id}" }', '"{key.vpcId}" }', 6, "the slot key.vpcId"),
    "a variable": ('"{id}" }', '"{ID}" }', 6, "the slot ID"),
    "an open slot": ('"{id}" }', '"{id" }', 6, "lacks its }"),
    "an error code": ("GatewayID.NotFound", "GatewayId.Missing", 6, "has no error InvalidInternetGatewayId.Missing"),
    "a create that could be lost": (", searchable: tagSet.value", "", 4, "could not be found again"),
    "a kind that cannot be listed": (
        "filter: internet-gateway-id",
        'with: { InternetGatewayId: ["{id}"] }',
        5,
        "needs an import",
    ),
    "a create with no id": (', id: "{reply.internetGateway.internetGatewayId}"', "", 4, "needs an id"),
    "an assigned id with no form": ("prefix: igw-, ", "", 3, "needs a canonical form"),
    "a derived id with no form": ("by: aws, prefix: igw-", "by: key", 3, "needs a canonical form"),
    "a pattern": ("prefix: igw-", "pattern: igw-(", 3, "no extended regular expression"),
    "a condition": ("about:", "beforeDelete: [{ if: have.vpcId =, wait: true }]\nabout:", 2, "a condition is"),
    "a rule with no verb": ("about:", "checks: [{ if: want.vpcId, wait: true }]\nabout:", 2, "needs one of: refuse"),
    "a hook": ("about:", "prepare: tidy\nabout:", 2, "ec2_tidy"),
    "a fragment": ("about:", "like: gateway\nabout:", 2, "there is no fragment"),
    "an unknown key": ("about:", "imutable: [vpcId]\nabout:", 2, '"imutable" means nothing here'),
    "a repeated key": ("fields:", "about: Again.\nfields:", 10, "comes twice"),
    "a generated list of secrets": (
        "fields:",
        'fields:\n  wordsSecretRef: { type: "secret[]", generated: always }',
        11,
        "is a list of secrets",
    ),
    "a secret in a set with no key": (
        "fields:",
        'fields:\n  user: { type: "block[]", unordered: true, send: null }\n  user.wordSecretRef: { type: secret }',
        12,
        "so that needs an itemKey",
    ),
    "a generated secret in a block": (
        "fields:",
        "fields:\n  user: { type: block }\n  user.wordSecretRef: { type: secret, generated: always }",
        12,
        "cannot be generated",
    ),
    "text that is whole": ("{ from: attachmentSet.vpcId }", "{ whole: true }", 11, "is no block that could be whole"),
    "an empty block that cannot be cleared": (
        "fields:",
        "fields:\n  allow: { type: block, mayBeEmpty: true, unset: clear }",
        11,
        "say what it is when cleared",
    ),
    "changedOnly alone": ("[vpcId] }\nunset", "{ changedOnly: true, fields: [vpcId] } }\nunset", 8, "needs together"),
    "the place of the fields": ("about:", "fieldsAt: settings\nabout:", 2, "the slot raw.settings"),
    "the state of the last update": ("about:", "lastUpdate: { at: progress }\nabout:", 2, "the slot raw.progress"),
    "a lock that no write takes": (
        "about:",
        "lock: { from: ownerId, send: If-Match, stale: InvalidInternetGatewayID.NotFound }\nabout:",
        2,
        "no write has the parameter If-Match",
    ),
    "half a lock": ("about:", "lock: { from: ownerId }\nabout:", 2, "a lock needs a from, a send"),
    "a configuration that the read lacks": ("about:", "configuration: config\nabout:", 2, "has no structure config"),
    "a call with no configuration to send": (
        "[vpcId] }\nunset",
        "{ configuration: true, fields: [vpcId] } }\nunset",
        8,
        "has no configuration",
    ),
    "a call that cannot take it": (
        "[vpcId] }\nunset",
        "{ configuration: true, fields: [vpcId] } }\nconfiguration: attachmentSet\nunset",
        8,
        "does not take the configuration",
    ),
    "a patch that is no list": ("[vpcId] }\nunset", "{ patch: VpcId, fields: [vpcId] } }\nunset", 8, "of operations"),
    "a patch of what is no list": ("{ from: attachmentSet.vpcId }", "{ patch: first }", 11, "patch is for a list"),
    "a patched list that does not say how": (
        "[vpcId] }\nunset: { clear: [vpcId] }\nfields:",
        '{ patch: VpcId, fields: [ids] } }\nunset: { clear: [vpcId] }\nfields:\n  ids: { type: "string[]" }',
        11,
        "needs a patch: inPath",
    ),
    "JSON for plain text": ("{ from: attachmentSet.vpcId }", "{ asJson: true }", 11, "asJson is for text"),
    "the tags of a search": (
        "about:",
        "findByTag: { call: DescribeInternetGateways, tags: labels }\nabout:",
        2,
        "the slot item.labels",
    ),
    "a search for tags that the create lacks": (
        "tags: { put:",
        "findByTag: DescribeInternetGateways\ntags: { createParam: null, put:",
        7,
        "only if that carries tags",
    ),
    "a delete that does not say what it destroys": ("onDelete: noData", "#", 1, "say what data a delete destroys"),
    "a delete that says only what is refused": ("noData", "{ refused: It is in use }", 1, "say what data a delete"),
    "a delete that destroys both nothing and something": ("noData", "[noData, { destroys: All }]", 13, "has both"),
    "a harm of a delete that only lets go": ("delete: { call: DeleteInternetGateway", "#", 13, "only lets go"),
    "a harm with no effect": ("noData", "[noData, { if: have.vpcId }]", 13, "a harm needs one of"),
    "a harm with two": ("noData", "{ destroys: All, rolls: All }", 13, '"rolls" means nothing here'),
    "a sentence that a comma has cut": ("noData", "{ destroys: All, for good }", 13, "means nothing here"),
    "a sentence that quotes a value": ("noData", '{ destroys: "It is {have.vpcId}" }', 13, "may be private"),
    "a harm's condition": ("noData", "{ destroys: All, if: have.vpc }", 13, "the slot have.vpc"),
    "a change in a delete": ("noData", "{ destroys: All, if: new }", 13, "the slot new"),
    "a harm's hook": ("noData", "{ destroys: All, when: is_full }", 13, "ec2_is_full"),
    "a harm of a field that upstream lacks": (*on_change("fields: vpc"), "has no field vpc"),
    "a harm of a field with no update": (*on_change("fields: arn"), "no update changes arn"),
    "a harm of every change": (*on_change("window: false"), "needs the fields"),
    "a harm of each item of no list": (*on_change("fields: vpcId, each: old"), "each is for a list"),
    "a window that nothing can skip": (*on_change("fields: vpcId, window: true"), "to have an atOnce"),
    "a harm within what is compared whole": (
        "[vpcId] }\nunset: { clear: [vpcId] }\nfields:",
        "[vpcId, rule] }\nonChange: { fields: rule.port, rolls: All }\n"
        'fields:\n  rule: { type: "block[]" }\n  rule.port: { type: number }',
        9,
        "compared only as a part",
    ),
    "a kind that upstream lacks": ("kind: InternetGateway", "kind: Gateway", 1, "lacks the kind Gateway.ec2"),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_a_fault_fails_the_build_and_names_its_line(root, fault):
    old, new, line, message = FAULTS[fault]
    change(root, old, new)
    done = kindc(root, "out")
    assert done.returncode == 1
    assert any(
        text.startswith(f"./kinds/{GATEWAY}:{line}: ") and message in text for text in done.stderr.splitlines()
    ), done.stderr
    assert not (root / "out").exists()


def test_a_refusal_takes_the_place_of_a_mapping(root):
    change(root, "update: { AttachInternetGateway: [vpcId] }", "refused: { vpcId: Use an attachment. }")
    assert kindc(root).stderr == ""


def test_a_field_needs_its_sentence(root):
    (root / "kinds/ec2/internet_gateway.text.yaml").unlink()
    assert "vpcId needs a sentence" in kindc(root).stderr


def test_a_hook_cannot_make_a_call_that_no_description_has(root):
    (root / "kinds/ec2/gateway.c").write_text('\n\nint f(void) { return CALL("DetachInternetGateway"); }\n')
    assert kindc(root).stderr.startswith("./kinds/ec2/gateway.c:3: ")
    change(root, "fields:", "calls: { DetachInternetGateway: {} }\nfields:")
    assert kindc(root).stderr == ""


def test_a_fragment_cannot_misspell_a_field(root):
    (root / "kinds/ec2/_attached.yaml").write_text("\nprotects: [vpcID]\n")
    change(root, "fields:", "like: attached\nfields:")
    assert kindc(root).stderr == "./kinds/ec2/_attached.yaml:2: no kind that is like this has a field vpcID\n"


def test_a_fragments_harms_add_to_the_kinds_own_less_the_fields_that_it_lacks(root):
    (root / "kinds/ec2/_attached.yaml").write_text(
        "onChange: [{ fields: [size, vpcId], rolls: Shared }, { fields: size, rolls: Passed over }]\n"
    )
    change(root, "onDelete:", "like: attached\nonChange: { fields: vpcId, restarts: Own }\nonDelete:")
    harms = json.loads(kindc(root).stdout)["InternetGateway.ec2.aws.upbound.io"]["kind"]["on_change"]["$items"]
    assert [(harm["fields"], harm["text"]) for harm in harms] == [("vpcId", "Shared"), ("vpcId", "Own")]


def test_a_file_from_another_editor_compiles_alike(root):
    clean = kindc(root).stdout
    (root / "kinds" / GATEWAY).write_bytes(b"\xef\xbb\xbf" + DESCRIPTION.replace("\n", " \r\n").encode())
    assert kindc(root).stdout == clean


def test_output_that_would_not_change_is_left_alone(root):
    assert kindc(root, "out").returncode == 0
    before = {path: path.stat().st_mtime_ns for path in (root / "out").rglob("*.[ch]")}
    change(root, "A gateway.", 'A \\ "gateway" ??/ to the café.')
    assert kindc(root, "out").returncode == 0
    assert [path.name for path, time in before.items() if path.stat().st_mtime_ns != time] == ["schemas.c"]
    assert r"A \134 \042gateway\042 \077\077/ to the caf\303\251." in (root / "out/schemas.c").read_text()


def test_a_transient_error_is_a_code_with_words_or_without(root):
    change(root, "transient:\n", "transient:\n  - Busy: not yet\n  - Locked\n", "ec2/service.yaml")
    service = json.loads(kindc(root).stdout)["InternetGateway.ec2.aws.upbound.io"]["kind"]["service"]
    assert service["transient"]["$items"][:2] == [{"code": "Busy", "words": "not yet"}, {"code": "Locked"}]
    change(root, "Busy: not yet", "Busy: [not, yet]", "ec2/service.yaml")
    assert "a transient error is CODE" in kindc(root).stderr


def test_a_service_borrows_anothers_kinds_fragments_and_hooks():
    tables = json.loads(kindc(ROOT).stdout)
    own, lent = (tables[f"ClusterParameterGroup.{service}.aws.upbound.io"]["kind"] for service in ("docdb", "rds"))
    assert (own["service"]["name"], own["family"]) == ("docdb", lent["family"])
    assert own["prepare"]["$hook"] == "docdb_prepare_parameters"
    assert '"rds_plan_parameters"' in json.dumps(own)
