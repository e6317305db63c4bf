/* How replicators are read and changed. */
#include "common/engine/diff.h"
#include "common/engine/unset.h"
#include "kinds/kafka/logs.h"

/* MSK is told the source and the target by ARN, and reports them by aliases of its own. */
json_t *kafka_read_aliased(json_t *found, const struct scope *s)
{
    json_t *cluster =
        tree_find(tree_get(s->raw, "kafkaClusters"), "kafkaClusterAlias", text_or(json_string_value(found), ""));

    return json_incref(tree_get(cluster, "amazonMskCluster.mskClusterArn"));
}

int kafka_prepare_replicator(json_t *want, UNUSED struct error *err)
{
    kafka_drop_idle_places(tree_get(want, "logDelivery.replicatorLogDelivery"));
    return 0;
}

/* The part of the settings for topics or consumer groups that only a create takes. */
json_t *kafka_fixed_settings(json_t *value, UNUSED const json_t *want)
{
    json_t *settings = tree_item(value, 0);

    return json_pack("[{s:O*, s:O*, s:O*}]", "startingPosition", tree_get(settings, "startingPosition"),
                     "topicNameConfiguration", tree_get(settings, "topicNameConfiguration"),
                     "consumerGroupOffsetSyncMode", tree_get(settings, "consumerGroupOffsetSyncMode"));
}

/* An update needs every other member of those settings, so what the spec does not name goes as it is. */
int kafka_plan_settings(const struct scope *s, const struct change *change, json_t **call, struct error *err)
{
    json_t *settings = json_object();

    FIELD_EACH(field, change->field->fields) {
        if (field->flags & FIELD_IMMUTABLE)
            continue;
        json_t *value = diff_asked(field, tree_item(change->want, 0));

        value = value ? value : json_incref(tree_get(tree_item(change->have, 0), field->name));
        tree_put(settings, field->name, value ? value : unset_cleared(field));
    }
    return call_plan(&change->update->op, json_pack("{s:o}", change->field->name, settings), s, call, err);
}
