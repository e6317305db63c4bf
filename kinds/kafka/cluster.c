/* How clusters are read and changed. */
#include "common/engine/diff.h"
#include "kinds/kafka/logs.h"

#define VOLUME "brokerNodeGroupInfo.storageInfo.ebsStorageInfo"

json_t *kafka_read_uuid(json_t *found, UNUSED const struct scope *s)
{
    const char *slash = strrchr(text_or(json_string_value(found), ""), '/');

    return slash ? json_string(slash + 1) : NULL;
}

/* MSK lists endpoints in another order each time. */
json_t *kafka_read_sorted(json_t *found, UNUSED const struct scope *s)
{
    json_auto_t *left = tree_split(json_string_value(found), ",");
    CLEANUP(buffer_free) struct buffer sorted = { 0 };

    while (json_array_size(left)) {
        size_t least = 0;

        for (size_t i = 1; i < json_array_size(left); i++)
            if (strcmp(json_string_value(json_array_get(left, i)), json_string_value(json_array_get(left, least))) < 0)
                least = i;
        buffer_printf(&sorted, "%s%s", sorted.length ? "," : "", json_string_value(json_array_get(left, least)));
        json_array_remove(left, least);
    }
    return json_string(sorted.data);
}

/* Whoever names a way to authenticate does not mean to admit all, even to a cluster that is open at present. */
static void close_unless_told(json_t *ways)
{
    bool guarded = tree_true(ways, "sasl.iam") || tree_true(ways, "sasl.scram") ||
                   tree_count(tree_get(ways, "tls.certificateAuthorityArns"));

    if (guarded && !tree_get(ways, "unauthenticated"))
        tree_put(ways, "unauthenticated", json_false());
}

int kafka_prepare_cluster(json_t *want, UNUSED struct error *err)
{
    json_t *older = tree_get(want, "brokerNodeGroupInfo.ebsVolumeSize");
    json_t *throughput = tree_get(want, VOLUME ".provisionedThroughput");

    if (!tree_is_zero(older) && !tree_get(want, VOLUME ".volumeSize"))
        tree_put(want, VOLUME ".volumeSize", json_incref(older));
    if (!tree_true(throughput, "enabled"))
        json_object_del(throughput, "volumeThroughput");
    close_unless_told(tree_get(want, "clientAuthentication"));
    kafka_drop_idle_places(tree_get(want, "loggingInfo.brokerLogs"));
    return 0;
}

/* MSK refuses a throughput beside the order to switch it off. */
int kafka_shape_throughput(json_t *params, UNUSED const struct scope *s, UNUSED struct error *err)
{
    if (!tree_true(params, "provisionedThroughput.enabled"))
        json_object_del(tree_get(params, "provisionedThroughput"), "volumeThroughput");
    return 0;
}

/* Certificates have a switch that the spec lacks. Open access is never left to MSK's default. */
int kafka_shape_authentication(json_t *params, UNUSED const struct scope *s, UNUSED struct error *err)
{
    json_t *ways = tree_get(params, "clientAuthentication"), *tls = tree_get(ways, "tls");

    if (tls)
        tree_put(tls, "enabled", json_boolean(tree_count(tree_get(tls, "certificateAuthorityArnList"))));
    if (ways && !tree_get(ways, "unauthenticated"))
        tree_put(ways, "unauthenticated.enabled", json_false());
    return 0;
}

/* The settings for a new version may not suit the old one, nor the reverse, so both change in one call. */
int kafka_shape_upgrade(json_t *params, const struct scope *s, UNUSED struct error *err)
{
    const struct field *field = kind_field(s->kind, "configurationInfo");
    json_t *wanted = tree_get(s->want, field->name);

    if (!diff_same(field, wanted, tree_get(s->have, field->name), s))
        tree_put(params, field->name, call_encode(field, wanted, s));
    return 0;
}
