/* Fields that only v1beta1 has, where they are more than another name. */
#include "tests/unit/support.h"

#include "common/schema/registry.h"
#include "common/schema/view.h"

static struct conversion_case {
    const char *claim, *kind, *first, *path, *stored;
} cases[] = {
    { "a list of maps becomes a list of blocks", "AutoscalingGroup.autoscaling.aws.upbound.io",
      "{'tags': [{'key': 'a', 'value': 'b', 'propagate_at_launch': 'True'}]}", "spec.forProvider.tag",
      "[{'key': 'a', 'value': 'b', 'propagateAtLaunch': true}]" },
    { "an older field's reference moves with it", "Attachment.autoscaling.aws.upbound.io",
      "{'albTargetGroupArnRef': {'name': 'web'}}", "spec.forProvider", "{'lbTargetGroupArnRef': {'name': 'web'}}" },
};

static void test_there_and_back(void **state)
{
    const struct conversion_case *c = *state;
    const struct schema *kind = schema_of(registry_find(c->kind));
    json_auto_t *first = json_pack("{s:{}, s:{s:o}}", "metadata", "spec", "forProvider", parse(c->first));
    json_auto_t *object = tree_copy(first);
    struct error err;

    assert_int_equal(view_inward(kind, "v1beta1", object, &err), 0);
    assert_json(tree_get(object, c->path), c->stored);
    view_outward(kind, "v1beta1", object);
    assert_true(tree_equal(object, first));
}

int main(void)
{
    base_init();
    return RUN_TABLE(cases, test_there_and_back);
}
