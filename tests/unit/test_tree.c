#include "tests/unit/support.h"

static const struct put_case {
    const char *claim, *tree, *path, *value, *want;
} changes[] = {
    { "containers are made on the way", "{}", "a.0.b", "1", "{'a':[{'b':1}]}" },
    { "a leaf in the way is replaced", "{'a':''}", "a.b", "1", "{'a':{'b':1}}" },
    { "an item is replaced", "{'a':[1,2]}", "a.1", "3", "{'a':[1,3]}" },
    { "NULL removes", "{'a':{'b':1,'c':2}}", "a.b", NULL, "{'a':{'c':2}}" },
    { "removing makes nothing", "{}", "a.b", NULL, "{}" },
};

static void test_put(void **row)
{
    const struct put_case *c = *row;
    json_auto_t *tree = parse(c->tree);

    tree_put(tree, c->path, parse(c->value));
    assert_json(tree, c->want);
    assert_json(tree_get(tree, c->path), c->value);
}

static const struct collect_case {
    const char *claim, *tree, *want;
} collections[] = {
    { "lists are looked into", "{'a':[{'b':[1,2]},{},{'b':3}]}", "[1,2,3]" },
    { "a single value is a list of one", "{'a':{'b':'x'}}", "['x']" },
    { "empty text is an empty list", "{'a':{'b':''}}", "[]" },
    { "so is null", "{'a':null}", "[]" },
};

static void test_collect(void **row)
{
    const struct collect_case *c = *row;
    json_auto_t *tree = parse(c->tree);
    json_auto_t *found = tree_collect(tree, "a.b");

    assert_json(found, c->want);
}

static const struct patch_case {
    const char *claim, *before, *after, *want;
} patches[] = {
    { "equal numbers need no patch", "{'a':1}", "{'a':1.0}", "{}" },
    { "a removal is null", "{'a':{'b':1,'c':2}}", "{'a':{'c':2}}", "{'a':{'b':null}}" },
    { "a list is sent whole", "{'a':[1,2]}", "{'a':[1]}", "{'a':[1]}" },
    { "everything is new to nothing", NULL, "{'a':{}}", "{'a':{}}" },
};

static void test_patch(void **row)
{
    const struct patch_case *c = *row;
    json_auto_t *before = parse(c->before);
    json_auto_t *after = parse(c->after);
    json_auto_t *patch = tree_merge_patch(before, after);

    assert_json(patch, c->want);
}

static void getters_give_zero_for_another_type(UNUSED void **state)
{
    json_auto_t *tree = parse("{'text':'1','real':2.0,'huge':1e300,'null':null,'list':[true]}");

    assert_int_equal(tree_int(tree, "text"), 0);
    assert_int_equal(tree_int(tree, "real"), 2);
    assert_int_equal(tree_int(tree, "huge"), 0);
    assert_null(tree_text(tree, "real"));
    assert_null(tree_get(tree, "null"));
    assert_true(tree_true(tree, "list.0"));
    assert_false(tree_true(tree, "list.first"));
}

static void a_digest_is_fixed_and_ignores_key_order(UNUSED void **state)
{
    json_auto_t *tree = parse("{'b':2,'a':1}");
    struct digest digest = tree_digest(tree);

    assert_string_equal(digest.text, "43258cff783fe703");
}

static void a_dump_is_the_same_as_jansson_makes(UNUSED void **state)
{
    json_auto_t *tree =
        tree_load("{\"z\":[1,-9007199254740993,0.1,1e30,true,false,null,[],{}],\"\":\"\",\"a\\\"\":"
                  "[\"q\\\"b\\\\/\",\"\\\"\\n\\u0000\\u001f\\u007f\",\"\\u00e9\"],\"\\u00e9\":0,\"a\":1}");

    assert_non_null(tree);
    for (int key = 100; key > 0; key--) {
        AUTO_FREE char *name = xasprintf("%d", key);

        json_object_set_new(tree, name, json_integer(key));
    }
    AUTO_FREE char *ours = tree_dump(tree);
    AUTO_FREE char *theirs = json_dumps(tree, JSON_COMPACT | JSON_SORT_KEYS);

    assert_string_equal(ours, theirs);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(getters_give_zero_for_another_type),
        cmocka_unit_test(a_dump_is_the_same_as_jansson_makes),
        cmocka_unit_test(a_digest_is_fixed_and_ignores_key_order),
    };

    return RUN_TABLE(changes, test_put) + RUN_TABLE(collections, test_collect) + RUN_TABLE(patches, test_patch) +
           cmocka_run_group_tests(tests, NULL, NULL);
}
