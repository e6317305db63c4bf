#include "common/util/clock.h"
#include "kinds/ec2/instance_parts.h"

/* For what AWS may have stopped telling: a deleted template's name, or an old Spot request. */
static bool same_if_known(json_t *want, json_t *have, UNUSED const struct scope *s)
{
    return !have || tree_is_zero(want) || tree_equal(want, have);
}

/* EC2 reports a feature of the processor only where it has been switched on. */
bool ec2_same_cpu_feature(json_t *want, json_t *have, UNUSED const struct scope *s)
{
    return tree_is(want, "", "enabled") == tree_is(have, "", "enabled");
}

/* EC2 takes the other options only beside an endpoint that is enabled. Those that differ go first, while it still is.
 */
int ec2_shape_metadata(json_t *params, const struct scope *s, UNUSED struct error *err)
{
    static const char *const options[][2] = { { "HttpTokens", "httpTokens" },
                                              { "HttpPutResponseHopLimit", "httpPutResponseHopLimit" },
                                              { "HttpProtocolIpv6", "httpProtocolIpv6" },
                                              { "InstanceMetadataTags", "instanceMetadataTags" } };
    json_t *have = tree_get(s->have, "metadataOptions");
    bool differs = false;

    if (!tree_is(params, "HttpEndpoint", "disabled"))
        return 0;
    for (size_t i = 0; i < ARRAY_LEN(options); i++)
        if (tree_equal(tree_get(params, options[i][0]), tree_get(have, options[i][1])))
            json_object_del(params, options[i][0]);
        else
            differs = differs || tree_get(params, options[i][0]);
    if (differs)
        tree_put(params, "HttpEndpoint", json_incref(tree_get(have, "httpEndpoint")));
    return 0;
}

/* $Latest and $Default were settled at the launch. */
bool ec2_same_version(json_t *want, json_t *have, UNUSED const struct scope *s)
{
    return tree_is_zero(want) || tree_equal(want, have) || (have && text_starts(json_string_value(want), "$"));
}

bool ec2_same_template_name(json_t *want, json_t *have, const struct scope *s)
{
    return tree_get(s->have, "launchTemplate") && same_if_known(want, have, s);
}

bool ec2_same_price(json_t *want, json_t *have, UNUSED const struct scope *s)
{
    json_auto_t *a = tree_load(json_string_value(want)), *b = tree_load(json_string_value(have));

    return !a || !b || tree_equal(a, b);
}

bool ec2_same_time(json_t *want, json_t *have, UNUSED const struct scope *s)
{
    return !have || tree_is_zero(want) || clock_parse(json_string_value(want)) == clock_parse(json_string_value(have));
}

/* The type is changed last, and only then can the credits follow. */
bool ec2_same_credits(json_t *want, json_t *have, const struct scope *s)
{
    return !instance_type_bursts(tree_text(s->have, "instanceType")) || same_if_known(want, have, s);
}

bool ec2_same_spot_option(json_t *want, json_t *have, const struct scope *s)
{
    return tree_is(s->have, "instanceLifecycle", "spot") && same_if_known(want, have, s);
}
