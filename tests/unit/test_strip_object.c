#include "tests/unit/support.h"
#include "watcher/client/strip_object.h"

static const struct property check_fields[] = { { .name = "port" }, { .name = "path" }, { 0 } };
static const struct property fields[] = {
    { .name = "vpcId" },
    { .name = "tags", .type = FIELD_MAP },
    { .name = "check", .type = FIELD_BLOCK, .flags = FIELD_ONE, .fields = check_fields },
    { .name = "actions", .type = FIELD_BLOCK, .flags = FIELD_LIST, .fields = check_fields },
    { 0 },
};
static const struct schema kind = { .name = "Sample", .flags = KIND_LISTED, .fields = fields };

#define OWNS(manager, set) "{'manager':'" manager "','fieldsV1':{'f:spec':{'f:forProvider':" set "}}}"

static struct filled_case {
    const char *claim, *managers, *filled;
} cases[] = {
    { "what the user wrote is not filled", "[" OWNS("kubectl", "{'f:vpcId':{}}") "]", NULL },
    { "what we wrote is filled", "[" OWNS("trimtab", "{'.':{},'f:vpcId':{}}") "]", "['forProvider.vpcId']" },
    { "upstream's managers count as ours",
      "[" OWNS("managed.crossplane.io/api-simple-reference-resolver", "{'f:vpcId':{}}") "," OWNS("provider",
                                                                                                 "{'f:tags':{}}") "]",
      "['forProvider.vpcId','forProvider.tags']" },
    { "a value that the user shares is the user's",
      "[" OWNS("trimtab", "{'f:vpcId':{}}") "," OWNS("argocd", "{'f:vpcId':{}}") "]", NULL },
    { "a map is one path",
      "[" OWNS("trimtab", "{'f:tags':{'f:a':{}}}") "," OWNS("kubectl", "{'f:tags':{'f:b':{}}}") "]", NULL },
    { "a block that is all ours is one path", "[" OWNS("trimtab", "{'f:check':{'f:port':{},'f:path':{}}}") "]",
      "['forProvider.check']" },
    { "a shared block is told apart by field",
      "[" OWNS("trimtab", "{'f:check':{'f:port':{}}}") "," OWNS("kubectl", "{'f:check':{'f:path':{}}}") "]",
      "['forProvider.check.port']" },
    { "a keyed list is told apart by item",
      "[" OWNS("provider", "{'f:actions':{'k:{\\'path\\':\\'b\\'}':{'f:port':{}}}}") "," OWNS(
          "kubectl", "{'f:actions':{'k:{\\'path\\':\\'b\\'}':{'f:path':{}}}}") "]",
      "['forProvider.actions.1.port']" },
    { "initProvider counts, and the rest of the object does not",
      "[{'manager':'trimtab','fieldsV1':{'f:status':{'f:a':{}},'f:spec':{'f:b':{},'f:initProvider':{'f:vpcId':{}}}}}]",
      "['initProvider.vpcId']" },
    { "malformed entries are passed over", "[1,{'manager':'trimtab','fieldsV1':[]}]", NULL },
};

static void test_filled(void **row)
{
    const struct filled_case *c = *row;
    json_auto_t *object = json_pack("{s:{s:o}}", "metadata", "managedFields", parse(c->managers));

    tree_put(object, "spec.forProvider.actions", parse("[{'path':'a'},{'path':'b'}]"));
    strip_object(&kind, object);
    assert_json(tree_get(object, "metadata.filled"), c->filled);
}

static void test_only_what_stages_read_is_left(UNUSED void **state)
{
    json_auto_t *object = parse("{'apiVersion':'a/v1','kind':'Sample','spec':{'forProvider':{'check':{'port':1}}},"
                                "'metadata':{'name':'n','managedFields':[],'annotations':{'kept':'1',"
                                "'kubectl.kubernetes.io/last-applied-configuration':'{}'}}}");

    strip_object(&kind, object);
    assert_json(object,
                "{'metadata':{'name':'n','annotations':{'kept':'1'}},'spec':{'forProvider':{'check':{'port':1}}}}");
}

static const struct filled_case editor_cases[] = {
    { "a sole editor's fields are not listed",
      "[{'manager':'argocd','time':'1970-01-01T00:00:02Z','fieldsV1':{'f:spec':{'f:forProvider':{'.':{},'f:size':{}}}}}"
      ","
      "{'manager':'trimtab','fieldsV1':{'f:spec':{'f:forProvider':{'f:zone':{}}}}},"
      "{'manager':'labeller','fieldsV1':{'f:metadata':{'f:labels':{}}}}]",
      "[{'manager':'argocd','time':2000}]" },
    { "each of several editors has its fields, in a Secret too",
      "[{'manager':'a','fieldsV1':{'f:data':{'f:tls.key':{}}}},{'manager':'b','fieldsV1':{'f:stringData':{'f:pin':{}}}}"
      "]",
      "[{'manager':'a','time':0,'fields':['tls.key']},{'manager':'b','time':0,'fields':['pin']}]" },
    { "a malformed entry names no editor", "[1,{'fieldsV1':{'f:data':{'f:a':{}}}}]", NULL },
};

static void test_editors(void **row)
{
    const struct filled_case *c = *row;
    json_auto_t *object = json_pack("{s:{s:o}}", "metadata", "managedFields", parse(c->managers));

    strip_object(&kind, object);
    assert_json(tree_get(object, "metadata.editors"), c->filled);
}

int main(void)
{
    const struct CMUnitTest tests[] = { cmocka_unit_test(test_only_what_stages_read_is_left) };

    return RUN_TABLE(cases, test_filled) + RUN_TABLE(editor_cases, test_editors) +
           cmocka_run_group_tests(tests, NULL, NULL);
}
