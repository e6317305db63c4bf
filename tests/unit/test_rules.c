/* The conditions and rules of descriptions, as docs/kind-language.md defines them. */
#include "tests/unit/support.h"

#include "common/engine/condition.h"
#include "common/engine/identity.h"
#include "common/engine/rules.h"

#define WANT "{'on':true,'off':false,'word':'false','blank':'','size':20,'sly':'*','rule':[{'port':80},{'port':443}]}"
#define RAW "{'state':'updating','main':'false','count':'3','parts':[{'id':'a'},{'id':'i1'}]}"

static const struct condition_row {
    const char *claim, *condition;
    bool holds;
} conditions[] = {
    { "a true switch holds", "want.on", true },
    { "a false one does not", "want.off" },
    { "nor does empty text, or what is absent", "want.blank or want.none" },
    { "XML's false is false", "raw.main" },
    { "a user's text false is a value", "want.word", true },
    { "has sees what is empty", "has want.off and has want.blank", true },
    { "but not what is absent", "has want.none" },
    { "not turns one test", "not want.off and want.on", true },
    { "and binds before or", "want.on or want.off and want.off", true },
    { "a failed group does not spoil the next", "want.off and want.on or want.on", true },
    { "every test of a group must hold", "want.off or want.on and want.off" },
    { "any of the patterns matches", "raw.state = creating|updat*", true },
    { "a pattern matches the whole", "raw.state = updat" },
    { "what is absent matches nothing", "raw.none = *" },
    { "a path looks through lists", "want.rule.port = 443", true },
    { "not is about all of them", "not want.rule.port = 443" },
    { "a slot is compared with each", "raw.parts.id = {id}", true },
    { "a slot's value is no pattern", "raw.state = {want.sly}" },
    { "numbers compare, in text too", "raw.count < 10 and want.size > {raw.count}", true },
    { "a bound is not beyond itself", "want.size > 20 or want.size < 20" },
    { "what is absent is neither more nor less", "want.none < 1 or want.size > {want.none}" },
    { "items are counted", "#want.rule = 2 and #want.none < 1", true },
    { "several paths are looked at", "want.none|want.on", true },
    { "the scope's switches are variables", "deleting and not fresh", true },
};

static void test_condition(void **state)
{
    const struct condition_row *row = *state;
    json_auto_t *want = parse(WANT), *raw = parse(RAW);
    const struct scope s = { .id = "i1", .want = want, .raw = raw, .deleting = true };

    assert_int_equal(condition_holds(row->condition, &s), row->holds);
}

#define ROLE "Role.iam.aws.upbound.io"

/* @outcome is part of the call that is planned, or NULL if none is. */
static const struct rule_row {
    const char *claim, *field, *want, *have, *raw, *outcome;
} rules[] = {
    { "an item is added before another goes", "managedPolicyArns", "['b']", "['a']", "{}", "\"PolicyArn\":\"b\"" },
    { "then the other goes", "managedPolicyArns", "['b']", "['a','b']", "{}", "DetachRolePolicy" },
    { "a rule can send the field", "permissionsBoundary", "'b'", "'a'", "{}", "\"PermissionsBoundary\":\"b\"" },
    { "an empty value takes the next rule", "permissionsBoundary", "''", "'a'", "{}", "DeleteRolePermissionsBoundary" },
    { "a delete takes each item in turn", NULL, "{}", "{}", "{'profiles':[{'InstanceProfileName':'p'}]}", "\"p\"" },
    { "a policy that is named false is not taken for none", NULL, "{}", "{}", "{'inlineNames':['false']}" },
    { "stop passes over the rules after it", NULL, "{}", "{}",
      "{'attached':[{'PolicyArn':'a'}],'profiles':[{'InstanceProfileName':'p'}]}" },
};

static void test_rule(void **state)
{
    const struct rule_row *row = *state;
    json_auto_t *want = parse(row->want), *have = parse(row->have), *raw = parse(row->raw), *call = NULL;
    const struct scope s = { kind_find(ROLE), "web", "us-east-1", .want = want, .have = have, .raw = raw };
    const struct field *field = row->field ? kind_field(s.kind, row->field) : NULL;
    struct error err;
    int plan = field
                   ? rules_update(&s, &(struct change){ field, field->update, .want = want, .have = have }, &call, &err)
                   : rules_plan(s.kind->before_delete, &s, &call, &err);
    AUTO_FREE char *text = tree_dump(call);

    assert_int_equal(plan, row->outcome ? PLAN_CALL : PLAN_NOTHING);
    assert_contains(text, text_or(row->outcome, "null"));
}

static void checks_drop_and_refuse(UNUSED void **state)
{
    const struct kind *key = kind_find("Key.kms.aws.upbound.io");
    json_auto_t *want = parse("{'enableKeyRotation':false,'rotationPeriodInDays':90,'deletionWindowInDays':6}");
    struct error err;

    assert_int_equal(rules_prepare(key, want, &err), -1);
    assert_string_equal(err.text, "deletionWindowInDays is 6, and must be from 7 to 30");
    tree_put(want, "deletionWindowInDays", json_integer(7));
    assert_int_equal(rules_prepare(key, want, &err), 0);
    assert_null(tree_get(want, "rotationPeriodInDays"));
}

static void a_pattern_matches_the_whole_id(UNUSED void **state)
{
    assert_true(kind_is_id(kind_find(ROLE), "web+admin@x"));
    assert_false(kind_is_id(kind_find(ROLE), "web admin"));
    assert_false(kind_is_id(kind_find(ROLE), "web\nadmin"));
}

int main(void)
{
    const struct CMUnitTest tests[] = { cmocka_unit_test(checks_drop_and_refuse),
                                        cmocka_unit_test(a_pattern_matches_the_whole_id) };

    base_init();
    return RUN_TABLE(conditions, test_condition) + RUN_TABLE(rules, test_rule) +
           cmocka_run_group_tests(tests, NULL, NULL);
}
