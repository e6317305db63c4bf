#include "kinds/cloudwatch/hooks.h"

#define ONE_METRIC "metricName namespace dimensions period unit statistic extendedStatistic "
#define CRITERIA "evaluationCriteria evaluationInterval "

static const struct {
    const char *field, *excluded;
} exclusions[] = {
    { "metricName", CRITERIA "metricQuery thresholdMetricId" },
    { "metricQuery", ONE_METRIC CRITERIA },
    { "evaluationCriteria", ONE_METRIC "metricQuery threshold thresholdMetricId comparisonOperator evaluationPeriods "
                                       "datapointsToAlarm treatMissingData evaluateLowSampleCountPercentiles" },
    { "statistic", "extendedStatistic evaluateLowSampleCountPercentiles" },
    { "extendedStatistic", "statistic" },
    { "threshold", "thresholdMetricId" },
    { "thresholdMetricId", "threshold" },
};

/* Whether the spec has more for @field than its default. */
static bool is_asked(const struct field *field, const struct scope *s)
{
    json_auto_t *usual = tree_load(field->otherwise);
    json_t *wanted = tree_get(s->want, field->name);

    return !tree_is_zero(wanted) && !tree_equal(wanted, usual);
}

static bool is_excluded(const struct field *field, const struct scope *s)
{
    for (size_t i = 0; i < ARRAY_LEN(exclusions); i++)
        if (!tree_is_zero(tree_get(s->want, exclusions[i].field)) && text_among(field->name, exclusions[i].excluded))
            return true;
    return false;
}

/* An update sends back what the spec does not name, but not what belongs to another sort of alarm than the spec's.
 * CloudWatch refuses empty values, needs a threshold, and takes returnData to be true where upstream sends false. */
int cloudwatch_shape_alarm(json_t *params, const struct scope *s, UNUSED struct error *err)
{
    json_t *query;

    FIELD_EACH(field, s->kind->fields) {
        const char *param = text_or(field->param, field->name);
        bool empty = field->type != FIELD_BOOL && tree_is_zero(tree_get(params, param));

        if (field->update && (empty || (is_excluded(field, s) && !is_asked(field, s))))
            json_object_del(params, param);
    }
    if (!tree_get(params, "Threshold") && !tree_get(params, "ThresholdMetricId") &&
        !tree_get(params, "EvaluationCriteria"))
        tree_put(params, "Threshold", json_integer(0));
    TREE_EACH(query, tree_get(params, "Metrics"))
        tree_put(query, "ReturnData", json_boolean(tree_true(query, "ReturnData")));
    return 0;
}

json_t *cloudwatch_read_dimensions(json_t *found, UNUSED const struct scope *s)
{
    json_t *map = found ? json_object() : NULL, *pair;

    TREE_EACH(pair, found)
        json_object_set(map, text_or(tree_text(pair, "Name"), ""), tree_get(pair, "Value"));
    return map;
}

json_t *cloudwatch_write_dimensions(json_t *value, UNUSED const struct scope *s)
{
    json_t *pairs = json_array(), *text;
    const char *name;

    json_object_foreach(value, name, text)
        json_array_append_new(pairs, json_pack("{s:s, s:O}", "Name", name, "Value", text));
    return pairs;
}
