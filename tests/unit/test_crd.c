/* What the tables turn into: CRDs, their YAML, and the reference page. */
#include "tests/unit/support.h"

#include "cli/kinds/kinds.h"
#include "cli/shared/yaml.h"
#include "common/schema/config.h"
#include "common/schema/crd.h"

static const struct property disk_fields[] = {
    { "size", FIELD_NUMBER, FIELD_REQUIRED },
    { "keyId", .ref = "Key.kms.aws.upbound.io" },
    { "volumeId", .flags = FIELD_STATUS },
    { 0 },
};

static const struct property widget_fields[] = {
    { "region" },
    { "arn", .flags = FIELD_STATUS },
    { "force", FIELD_BOOL, FIELD_LOCAL | FIELD_NO_STATUS, "Either a|b." },
    { "tenancy", .flags = FIELD_IMMUTABLE, .choices = "default host", .otherwise = "\"default\"", .doc = "Sharing." },
    { "outpost", .flags = FIELD_REFUSED },
    { "namespace", .flags = FIELD_REQUIRED },
    { "subnets", .flags = FIELD_SET | FIELD_MERGED, .ref = "Subnet.ec2.aws.upbound.io", .ref_name = "subnet" },
    { "disk", FIELD_BLOCK, FIELD_ONE | FIELD_IMMUTABLE, .fields = disk_fields },
    { "spares", FIELD_BLOCK, FIELD_SET, .fields = disk_fields },
    { 0 },
};

static struct schema widget(unsigned flags)
{
    return (struct schema){ "Widget", "toy.aws.upbound.io", "A widget.", flags, widget_fields };
}

#define VERSION "spec.versions.0."
#define SPEC VERSION "schema.openAPIV3Schema.properties.spec."
#define FOR SPEC "properties.forProvider."
#define INIT SPEC "properties.initProvider."
#define AT VERSION "schema.openAPIV3Schema.properties.status.properties.atProvider."

static const struct crd_case {
    const char *claim, *path, *want;
    unsigned flags;
} crd_cases[] = {
    { "the name is plural and group", "metadata.name", "'widgets.toy.aws.upbound.io'" },
    { "only the region is demanded outright", FOR "required", "['region']" },
    { "initProvider has no region", INIT "properties.region", NULL },
    { "a status field is not in the spec", FOR "properties.arn", NULL },
    { "a status field is in atProvider", AT "properties.arn", "{'type': 'string'}" },
    { "a spec-only field is not in atProvider", AT "properties.force", NULL },
    { "choices are described, and neither enforced nor defaulted", FOR "properties.tenancy",
      "{'type': 'string', 'description': 'Sharing. One of: default, host. A change needs a new resource.'}" },
    { "a refused field says so", FOR "properties.outpost.description",
      "'Not supported: accepted only when empty or at the value that AWS reports.'" },
    { "a required field has a rule", SPEC "x-kubernetes-validations.0.message",
      "'spec.forProvider.namespace is a required parameter'" },
    { "a nested field has no rule", SPEC "x-kubernetes-validations.1", NULL },
    { "upstream's sets are sets", INIT "properties.subnets.x-kubernetes-list-type", "'set'" },
    { "the status takes whatever AWS lists", AT "properties.subnets.x-kubernetes-list-type", NULL },
    { "another unordered list is no set", FOR "properties.spares.x-kubernetes-list-type", NULL },
    { "a list has a list of references", FOR "properties.subnetRefs.items.required", "['name']" },
    { "a list has one selector", FOR "properties.subnetSelector.type", "'object'" },
    { "references reach into blocks", INIT "properties.disk.properties.keyIdRef.required", "['name']" },
    { "the status has no references", AT "properties.subnetRefs", NULL },
    { "a listed kind wraps a single block", AT "properties.disk.items.properties.size.type", "'number'", KIND_LISTED },
    { "its stored version does not",
      "spec.versions.1.schema.openAPIV3Schema.properties.spec.properties.forProvider.properties.disk.type", "'object'",
      KIND_LISTED },
    { "so it needs the webhook", "spec.conversion.strategy", "'Webhook'", KIND_LISTED },
    { "a namespaced reference may name a namespace", FOR "properties.subnetRefs.items.properties.namespace.type",
      "'string'", KIND_NAMESPACED },
    { "a namespaced connection Secret may not", SPEC "properties.writeConnectionSecretToRef.properties.namespace", NULL,
      KIND_NAMESPACED },
    { "a namespaced kind has no deletionPolicy", SPEC "properties.deletionPolicy", NULL, KIND_NAMESPACED },
    { "Synced is the first column", VERSION "additionalPrinterColumns.0.name", "'SYNCED'" },
    { "a classic kind shows Ready first", VERSION "additionalPrinterColumns.0.name", "'READY'", KIND_CLASSIC },
    { "a classic kind has no initProvider", SPEC "properties.initProvider", NULL, KIND_CLASSIC },
    { "a classic kind demands outright", FOR "required", "['namespace', 'region']", KIND_CLASSIC },
    { "a classic kind demands in blocks", FOR "properties.disk.required", "['size']", KIND_CLASSIC },
    { "a classic status demands nothing", AT "required", NULL, KIND_CLASSIC },
};

static json_t *build_widget(unsigned flags)
{
    struct schema kind = widget(flags);

    struct api_type type = { "",
                             kind.name,
                             kind.group,
                             "widgets",
                             "v2",
                             flags & KIND_LISTED ? "v1" : NULL,
                             .namespaced = flags & KIND_NAMESPACED };

    return crd_build_from(&type, &kind, NULL);
}

static void test_crd(void **row)
{
    const struct crd_case *c = *row;
    json_auto_t *crd = build_widget(c->flags);

    assert_json(tree_get(crd, c->path), c->want);
}

static void a_rule_escapes_a_word_that_cel_reserves(UNUSED void **state)
{
    json_auto_t *crd = build_widget(0);

    assert_contains(tree_text(crd, SPEC "x-kubernetes-validations.0.rule"), "has(self.forProvider.__namespace__)");
}

static void a_config_enforces_its_choices_and_demands(UNUSED void **state)
{
    json_auto_t *crd = crd_build(registry_find("ProviderConfig.aws.crossplane.io"), NULL);

    assert_json(tree_get(crd, SPEC "required"), "['credentials']");
    assert_json(tree_get(crd, SPEC "properties.endpoint.properties.url.properties.type.enum"), "['Static', 'Dynamic']");
}

static const struct yaml_case {
    const char *claim, *tree, *want;
} yaml_cases[] = {
    { "words stay plain", "{'a': 'some text'}", "---\na: some text\n" },
    { "what YAML 1.1 reads as a boolean is quoted", "{'on': ['No', 'y']}", "---\n'on':\n- 'No'\n- 'y'\n" },
    { "text like a number or a date is quoted", "['1_000', '1:30', '2001-01-01']",
      "---\n- '1_000'\n- '1:30'\n- '2001-01-01'\n" },
    { "text like nothing is quoted", "['', '~', 'Null']", "---\n- ''\n- '~'\n- 'Null'\n" },
    { "other values keep their types", "[1, true, null, {}, []]", "---\n- 1\n- true\n- null\n- {}\n- []\n" },
};

static void test_yaml(void **row)
{
    const struct yaml_case *c = *row;
    json_auto_t *tree = parse(c->tree);
    CLEANUP(buffer_free) struct buffer out = { 0 };
    struct error err = { 0 };

    assert_int_equal(yaml_write(&out, tree, &err), 0);
    assert_string_equal(out.data, c->want);
}

static const struct page_case {
    const char *claim, *part;
    unsigned flags;
} page_cases[] = {
    { "the id's shape is shown", "`w-…`" },
    { "connection keys are named", "Connection keys: `id`, `url`." },
    { "a kind that holds data is replaced on request", "Replacement: only when" },
    { "a disposable kind is replaced unasked", "Replacement: automatic", KIND_DISPOSABLE },
    { "a doc cannot end its cell", "| `force` | boolean | steers trimtab | | | Either a\\|b. *Spec only.* |" },
    { "a block's immutability covers its fields", "| `disk.size` | number | needs a new resource |" },
    { "references are named", ", by `subnetRefs` or `subnetSelector` |" },
    { "status fields are listed at any depth", "Only in the status: `arn`, `disk.volumeId`, `spares[].volumeId`." },
};

/* The same fields as the engine has them. */
static struct field *fields_of(const struct property *properties, struct field **pool)
{
    struct field *fields = *pool, *field = fields;

    FIELD_EACH(property, properties)
        ++*pool;
    ++*pool;
    FIELD_EACH(property, properties)
        *field++ = (struct field){ property->name,       property->type,
                                   property->flags,      fields_of(property->fields, pool),
                                   .ref = property->ref, .ref_name = property->ref_name };
    return fields;
}

static void test_page(void **row)
{
    const struct page_case *c = *row;
    struct schema schema = widget(c->flags);
    struct field room[64] = { 0 }, *pool = room;
    const struct kind kind = { schema.name,       schema.group,
                               c->flags,          .fields = fields_of(widget_fields, &pool),
                               .id_prefix = "w-", .connection = "id={id}&url={have.url}" };
    CLEANUP(buffer_free) struct buffer out = { 0 };

    kinds_describe(&out, &schema, &kind);
    assert_contains(out.data, c->part);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_rule_escapes_a_word_that_cel_reserves),
        cmocka_unit_test(a_config_enforces_its_choices_and_demands),
    };

    base_init();
    return RUN_TABLE(crd_cases, test_crd) + cmocka_run_group_tests(tests, NULL, NULL) +
           RUN_TABLE(yaml_cases, test_yaml) + RUN_TABLE(page_cases, test_page);
}
