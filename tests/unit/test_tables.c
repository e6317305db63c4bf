/* What every kind's table must satisfy, and the engine's rules for templates and comparison. */
#include "tests/unit/support.h"

#include "common/engine/diff.h"
#include "common/engine/template.h"
#include "common/schema/registry.h"

static const struct template_row {
    const char *claim, *assignments, *want;
} templates[] = {
    { "a lone slot keeps its type", "N={want.port}", "{'N':443}" },
    { "text and slots are joined", "A.B=x-{id}-{want.port}", "{'A':{'B':'x-i1-443'}}" },
    { "a number in a path makes a list", "L.0=a&L.1=b", "{'L':['a','b']}" },
    { "a value is never read as a template or as assignments", "V={want.sly}", "{'V':'{id}&W=1'}" },
    { "an empty optional slot leaves its pair out", "A={want.none?}&B=1", "{'B':'1'}" },
    { "any other empty slot is an error", "A={want.none}", NULL },
    { "empty text is no value", "A={want.blank}", NULL },
    { "a slot gives one part of an ARN", "R={want.arn:3}&N={want.arn:5}", "{'R':'eu-west-1','N':'table/a'}" },
    { "a part that is empty or not there is no value", "A={want.arn:4?}&B={want.arn:6?}&C={want.port:0?}", "{}" },
};

static void test_template(void **state)
{
    const struct template_row *row = *state;
    json_auto_t *want = parse("{'port':443,'sly':'{id}&W=1','blank':'','arn':'arn:aws:dynamodb:eu-west-1::table/a'}"),
                *params = json_object();
    struct error err;
    int result = template_assign(params, row->assignments, &(struct scope){ .id = "i1", .want = want }, &err);

    assert_json(result == 0 ? params : NULL, row->want);
}

#define RULE "SecurityGroupIngressRule.ec2.aws.upbound.io"

static const struct diff_row {
    const char *claim, *kind, *want, *have, *path;
    bool immutable;
} diffs[] = {
    { "what is not wanted is no difference", RULE, "{}", "{'description':'x'}" },
    { "empty equals absent", RULE, "{'description':''}", "{}" },
    { "empty differs from a value", RULE, "{'description':''}", "{'description':'x'}", "description" },
    { "a protocol's case and number are no difference", RULE, "{'ipProtocol':'6'}", "{'ipProtocol':'TCP'}" },
    { "host bits are no difference", RULE, "{'cidrIpv4':'10.0.0.5/8'}", "{'cidrIpv4':'10.0.0.0/8'}" },
    { "an IPv6 spelling is no difference", RULE, "{'cidrIpv6':'2001:DB8:0:0::/64'}", "{'cidrIpv6':'2001:db8::/64'}" },
    { "443.0 is 443", RULE, "{'toPort':443.0}", "{'toPort':443}" },
    { "another range is changed in place", RULE, "{'cidrIpv4':'10.0.0.0/9'}", "{'cidrIpv4':'10.0.0.0/8'}", "cidrIpv4" },
    { "another sort of source is not", RULE, "{'cidrIpv6':'::/0'}", "{'cidrIpv4':'10.0.0.0/8'}", "cidrIpv6", true },
    { "an unreadable value that we never sent is no difference", "VPC.ec2.aws.upbound.io", "{'ipv4NetmaskLength':20}",
      "{}" },
};

static void test_diff(void **state)
{
    const struct diff_row *row = *state;
    json_auto_t *want = parse(row->want), *have = parse(row->have);
    AUTO_FREE struct diff *diff =
        diff_compute(&(struct scope){ .kind = kind_of(registry_find(row->kind)), .want = want, .have = have });

    assert_int_equal(diff->count, row->path != NULL);
    assert_string_equal(diff->count ? diff->changes[0].path : "", text_or(row->path, ""));
    assert_int_equal(diff->count && diff->changes[0].immutable, row->immutable);
}

static void test_no_difference_is_cut_or_dropped(UNUSED void **state)
{
    enum { COUNT = 500 };
    AUTO_FREE struct field *fields = xalloc((COUNT + 1) * sizeof(*fields));
    AUTO_FREE char *full_name = xasprintf("%0300d.leaf", 0);
    const struct field top[] = { { "block", FIELD_BLOCK, .fields = fields }, { 0 } };
    json_auto_t *want = parse("{'block':{'leaf':'x'}}");

    for (size_t i = 0; i < COUNT; i++)
        fields[i] = (struct field){ "leaf", .full_name = full_name };
    AUTO_FREE struct diff *diff =
        diff_compute(&(struct scope){ .kind = &(struct kind){ .fields = top }, .want = want });

    assert_int_equal(diff->count, COUNT);
    assert_string_equal(diff->changes[COUNT - 1].path, full_name);
}

/* Bindings store these, so a release that computes them differently would mistake old specs for edited ones. */
static void test_stored_forms_are_stable(UNUSED void **state)
{
    json_auto_t *want = parse("{'securityGroupId':'sg-1','cidrIpv4':'10.0.0.0/8','toPort':1,'tags':{'a':'b'}}");
    json_auto_t *key = parse("{'routeTableId':'rtb-1','destinationCidrBlock':'0.0.0.0/0'}");
    AUTO_FREE char *route = kind_of(registry_find("Route.ec2.aws.upbound.io"))->derive_id(key);

    assert_string_equal(diff_basis(kind_of(registry_find(RULE)), want).text, "a91514f0dae9efbb");
    assert_string_equal(route, "r-rtb-11080289494");
}

int main(void)
{
    const struct CMUnitTest tests[] = { cmocka_unit_test(test_stored_forms_are_stable),
                                        cmocka_unit_test(test_no_difference_is_cut_or_dropped) };

    base_init();
    return RUN_TABLE(templates, test_template) + RUN_TABLE(diffs, test_diff) +
           cmocka_run_group_tests(tests, NULL, NULL);
}
