/* What unset and empty mean, for every optional field of every kind, at every depth. */
#include "tests/unit/support.h"

#include "common/engine/kind.h"
#include "common/engine/unset.h"
#include "planner/step/removals.h"

/* A field, and the blocks that it is in. */
struct trail {
    const struct trail *outer;
    const struct kind *kind;
    const struct field *field;
    struct heritage own;
    const char *path;
};

/* One run names every field that is wrong. */
static size_t complaints;
#define complain(format, ...) (complaints++, print_error(format "\n", __VA_ARGS__))

typedef void check(const struct trail *at);

static size_t each_field(const struct trail *outer, const struct kind *kind, check *run)
{
    size_t count = 0;

    FIELD_EACH(field, outer ? outer->field->fields : kind->fields) {
        AUTO_FREE char *path = xasprintf("%s%s%s", outer ? outer->path : kind->name, outer ? "." : ": ", field->name);
        struct heritage around = outer ? unset_within(outer->field, outer->own) : (struct heritage){ 0 };
        const struct trail at = { outer, kind, field, unset_inherit(field, around), path };

        if ((field->flags & (FIELD_STATUS | FIELD_LOCAL | FIELD_REFUSED)) ||
            (!outer && text_among(field->name, "region tags")))
            continue;
        if (unset_applies(field))
            run(&at);
        count += unset_applies(field) + each_field(&at, kind, run);
    }
    return count;
}

static void for_every_field(check *run)
{
    size_t count = 0;

    complaints = 0;
    for (size_t i = 0; i < registry_count(); i++)
        if (registry_at(i)->role == TYPE_MANAGED && !registry_at(i)->namespaced)
            count += each_field(NULL, kind_of(registry_at(i)), run);
    assert_int_equal(complaints, 0);
    assert_true(count > 1000);
}

/* A new value of @field that is not its cleared one. */
static json_t *some_value(const struct field *field)
{
    json_auto_t *cleared = unset_cleared(field);
    json_t *value;

    if (field->type == FIELD_BOOL) {
        value = json_boolean(!json_is_true(cleared));
    } else if (field->type == FIELD_NUMBER) {
        value = json_integer(4321);
    } else if (field->type == FIELD_STRING) {
        value = json_string("some");
    } else {
        value = field->type == FIELD_MAP ? parse("{'some':'thing'}") : json_object();
        FIELD_EACH(inner, field->fields)
            if (json_is_false(tree_get(cleared, inner->name)))
                json_object_set_new(value, inner->name, json_true());
            else if (!(inner->flags & (FIELD_STATUS | FIELD_LOCAL | FIELD_REFUSED)) && inner->type != FIELD_SECRET)
                json_object_set_new(value, inner->name, some_value(inner));
    }
    return field->flags & FIELD_LIST ? json_pack("[o]", value) : value;
}

/* A new forProvider with @value, which it takes and which may be NULL, at the trail's end. Each block on the way has
 * something else too, as a real one would. */
static json_t *spec_with(const struct trail *at, json_t *value)
{
    json_t *block = json_pack("{s:o*}", at->field->name, value);

    if (!at->outer)
        return block;
    json_object_set_new(block, "other", json_true());
    return spec_with(at->outer, at->outer->field->flags & FIELD_LIST ? json_pack("[o]", block) : block);
}

struct outcome {
    json_t *want, *set;
    size_t held;
};

static void outcome_free(struct outcome *o)
{
    json_decref(o->want);
    json_decref(o->set);
}

/* What is wanted of a spec with @value in @section, after one whose record was @set. */
static struct outcome evaluate(const struct trail *at, const char *section, json_t *value, const json_t *set)
{
    json_auto_t *object = json_pack("{s:{s:o}}", "spec", "forProvider", spec_with(at, NULL));
    json_t *spec = tree_get(object, "spec");

    tree_put(spec, section, spec_with(at, value));
    const struct removal_sources from = { at->kind, object, spec, set };
    CLEANUP(removals_free) struct removals r;
    json_t *want = tree_copy(tree_get(spec, "forProvider"));

    removals_withdraw(&r, &from);
    unset_drop_empty(at->kind->fields, want);
    removals_state(&r, &from, want);
    removals_clear(&r, &from, want);
    return (struct outcome){ want, removals_record(&r, at->kind, set, NULL, false), json_object_size(r.held) };
}

static bool has_own_comparison(const struct trail *at)
{
    return at && (at->field->same || at->field->normal || has_own_comparison(at->outer));
}

/* The specs here meet no condition. The life test removes such a field under its own. */
static bool is_conditional(const struct trail *at)
{
    return at && (at->field->ignored_if || at->field->only || is_conditional(at->outer));
}

static void check_declared(const struct trail *at)
{
    json_auto_t *cleared = unset_cleared(at->field);

    if (at->own.unset != UNSET_CLEAR && at->own.unset != UNSET_AWS)
        complain("%s needs one of UNSET_CLEAR and UNSET_AWS", at->path);
    if (!cleared || (at->field->cleared && at->own.unset != UNSET_CLEAR))
        complain("%s has a cleared value that is not JSON, or is never cleared", at->path);
}

static void test_every_optional_field_says_what_unset_means(UNUSED void **state)
{
    for_every_field(check_declared);
}

static void check_removal(const struct trail *at)
{
    CLEANUP(outcome_free) struct outcome set = evaluate(at, "forProvider", some_value(at->field), NULL);
    CLEANUP(outcome_free) struct outcome removed = evaluate(at, "forProvider", NULL, set.set);
    CLEANUP(outcome_free) struct outcome never = evaluate(at, "forProvider", NULL, NULL);
    CLEANUP(outcome_free) struct outcome moved = evaluate(at, "initProvider", some_value(at->field), set.set);
    CLEANUP(outcome_free) struct outcome initial = evaluate(at, "initProvider", some_value(at->field), NULL);
    CLEANUP(outcome_free) struct outcome dropped = evaluate(at, "forProvider", NULL, initial.set);

    if (tree_equal(removed.want, never.want) != (at->own.unset == UNSET_AWS))
        complain("removing %s does not do what it declares", at->path);
    if (!tree_equal(moved.want, never.want) || !tree_equal(dropped.want, never.want))
        complain("%s is cleared though it is, or was, only in initProvider", at->path);
    if (has_own_comparison(at))
        return;
    AUTO_FREE struct diff *diff =
        diff_compute(&(struct scope){ .kind = at->kind, .want = removed.want, .have = set.want });

    if (diff->count ? at->own.unset != UNSET_CLEAR : at->own.unset == UNSET_CLEAR && !is_conditional(at))
        complain("removing %s makes %zu differences", at->path, diff->count);
    if (diff->count && at->own.fixed && !field_is_opened(at->field) && !diff->changes[0].immutable)
        complain("AWS cannot clear %s, and that is not reported", at->path);
}

static void test_a_removed_field_is_cleared_or_left_as_declared(UNUSED void **state)
{
    for_every_field(check_removal);
}

static void check_empty(const struct trail *at)
{
    const struct field *field = at->field;
    const char *text = field->flags & FIELD_LIST ? "[]" : field->type == FIELD_STRING ? "''" : "{}";
    bool drastic = unset_is_drastic(field, at->own);

    if ((at->own.unset == UNSET_CLEAR && !drastic) || (field->flags & FIELD_MAY_BE_EMPTY) ||
        (!(field->flags & FIELD_LIST) && (field->type == FIELD_BOOL || field->type == FIELD_NUMBER)))
        return;
    AUTO_FREE char *wrapped = xasprintf("[%s]", text);
    json_auto_t *empty = parse(wrapped);
    CLEANUP(outcome_free) struct outcome set = evaluate(at, "forProvider", some_value(field), NULL);
    CLEANUP(outcome_free) struct outcome never = evaluate(at, "forProvider", NULL, NULL);
    CLEANUP(outcome_free) struct outcome blank = evaluate(at, "forProvider", tree_copy(tree_get(empty, "0")), NULL);
    CLEANUP(outcome_free)
    struct outcome emptied = evaluate(at, "forProvider", tree_copy(tree_get(empty, "0")), set.set);

    if (!tree_equal(blank.want, never.want))
        complain("an empty %s is not the same as none", at->path);
    if (at->own.unset == UNSET_AWS ? !tree_equal(emptied.want, never.want) : !emptied.held)
        complain("emptying %s would be acted on", at->path);
}

static void test_empty_is_unset_where_aws_chooses_or_clearing_is_drastic(UNUSED void **state)
{
    for_every_field(check_empty);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_every_optional_field_says_what_unset_means),
        cmocka_unit_test(test_a_removed_field_is_cleared_or_left_as_declared),
        cmocka_unit_test(test_empty_is_unset_where_aws_chooses_or_clearing_is_drastic),
    };

    base_init();
    return cmocka_run_group_tests(tests, NULL, NULL);
}
