/* A stream's one destination, which the create, the update and the reply each have under another name. */
#include "common/engine/diff.h"
#include "kinds/firehose/hooks.h"

static const struct destination {
    const char *word, *block;
} destinations[] = {
    { "elasticsearch", "elasticsearchConfiguration" },
    { "http_endpoint", "httpEndpointConfiguration" },
    { "iceberg", "icebergConfiguration" },
    { "opensearch", "opensearchConfiguration" },
    { "opensearchserverless", "opensearchserverlessConfiguration" },
    { "redshift", "redshiftConfiguration" },
    { "snowflake", "snowflakeConfiguration" },
    { "splunk", "splunkConfiguration" },
    { "extended_s3", "extendedS3Configuration" },
    { 0 },
};

static const struct destination *destination_in(const json_t *values)
{
    const struct destination *each = destinations;

    while (each->word && !tree_get(values, each->block))
        each++;
    return each->word ? each : NULL;
}

json_t *firehose_read_destination(json_t *found, const struct scope *s)
{
    json_auto_t *reply = json_pack("{s:O*}", "Destinations", tree_item(found, 0));

    for (const struct destination *each = destinations; each->word; each++)
        if (tree_get(reply, kind_field(s->kind, each->block)->path))
            return json_string(each->word);
    return NULL;
}

int firehose_prepare(json_t *want, struct error *err)
{
    const struct destination *given = destination_in(want);
    json_t *conversion = tree_get(want, "extendedS3Configuration.dataFormatConversionConfiguration");
    AUTO_FREE char *word = text_lower(text_or(tree_text(want, "destination"), ""));

    /* Firehose keeps a conversion that was switched off, so a block that comes back must switch it on. */
    if (json_object_size(conversion) && !tree_get(conversion, "enabled"))
        tree_put(conversion, "enabled", json_true());
    if (given && *word && !text_equal(word, given->word))
        return error_set(err, ERR_INVALID, "%s is for the destination %s, and not for %s", given->block, given->word,
                         word);
    return 0;
}

static json_t *encode_block(const struct field *block, json_t *want, json_t *have, const struct scope *s);

/* The wanted value, or else the present one, or else the default. An empty one is sent only where it clears. */
static json_t *encode_field(const struct field *field, json_t *want, json_t *have, const struct scope *s)
{
    if (field->type == FIELD_SECRET)
        return call_encode(field, want, s);
    if (field->type == FIELD_BLOCK && !(field->flags & FIELD_LIST))
        return want || have ? encode_block(field, want, have, s) : NULL;
    json_auto_t *usual = tree_load(field->otherwise);
    json_t *value = have && (!want || (field->flags & FIELD_IMMUTABLE)) ? have : want;

    if (!value)
        return call_encode(field, usual, s);
    return tree_count(value) || (want && tree_count(have)) ? call_encode(field, value, s) : NULL;
}

/* Firehose merges an update only down to a depth that it does not state, and takes the two buffering hints only as a
 * pair. So each block is sent complete. */
static json_t *encode_block(const struct field *block, json_t *want, json_t *have, const struct scope *s)
{
    json_auto_t *params = json_object();

    FIELD_EACH(field, block->fields) {
        json_auto_t *wanted = diff_asked(field, want);
        bool gone = field->type == FIELD_BLOCK && json_is_null(json_object_get(want, field->name));

        if ((field->flags & FIELD_STATUS) || gone || (!wanted && field_rival(block->fields, field, want)))
            continue;
        json_t *encoded = encode_field(field, wanted, tree_get(have, field->name), s);

        if (encoded)
            tree_put(params, text_or(field->param, field->name), encoded);
    }
    return json_object_size(params) || (block->flags & FIELD_MAY_BE_EMPTY) ? TAKE(params) : NULL;
}

/* Firehose refuses a function's processor that has only one of its two buffering hints. */
static json_t *encode_destination(const struct destination *given, json_t *have, const struct scope *s)
{
    json_t *body = encode_block(kind_field(s->kind, given->block), tree_get(s->want, given->block), have, s);
    json_t *processor;

    TREE_EACH(processor, tree_get(body, "ProcessingConfiguration.Processors")) {
        json_t *parameters = tree_get(processor, "Parameters");
        bool sized = tree_find(parameters, "ParameterName", "BufferSizeInMBs") != NULL;
        bool timed = tree_find(parameters, "ParameterName", "BufferIntervalInSeconds") != NULL;
        const char *size = text_equal(given->word, "splunk") ? "0.25" : "1";

        if (sized != timed && tree_is(processor, "Type", "Lambda"))
            json_array_append_new(parameters, json_pack("{s:s, s:s}", "ParameterName",
                                                        sized ? "BufferIntervalInSeconds" : "BufferSizeInMBs",
                                                        "ParameterValue", sized ? "60" : size));
    }
    return body;
}

int firehose_shape_create(json_t *params, const struct scope *s, struct error *err)
{
    const struct destination *given = destination_in(s->want);

    if (!given)
        return error_set(err, ERR_INVALID, "the destination %s needs its block, such as extendedS3Configuration",
                         text_or(tree_text(s->want, "destination"), ""));
    const struct field *block = kind_field(s->kind, given->block);

    tree_put(params, block->param, encode_destination(given, NULL, s));
    if (tree_get(params, "KinesisStreamSourceConfiguration"))
        tree_put_text(params, "DeliveryStreamType", "KinesisStreamAsSource");
    else
        tree_put_text(params, "DeliveryStreamType",
                      tree_get(params, "MSKSourceConfiguration") ? "MSKAsSource" : "DirectPut");
    return 0;
}

static void rename_member(json_t *params, const char *from, const char *to)
{
    json_object_set(params, to, json_object_get(params, from));
    json_object_del(params, from);
}

int firehose_plan_destination(const struct scope *s, const struct change *change, json_t **call, struct error *err)
{
    const struct destination *given = destination_in(s->want);

    /* Another sort of destination needs a new stream, which the field "destination" reports. */
    if (!given || !tree_get(s->have, given->block))
        return PLAN_NOTHING;
    const struct field *block = kind_field(s->kind, given->block);
    json_t *body = encode_destination(given, tree_get(s->have, block->name), s);
    AUTO_FREE char *member =
        xasprintf("%.*sUpdate", (int)(strlen(block->param) - strlen("Configuration")), block->param);

    FIELD_EACH(field, block->fields)
        if ((field->flags & FIELD_IMMUTABLE) && field->param)
            json_object_deln(body, field->param, strcspn(field->param, "."));
    if (!text_equal(given->word, "iceberg"))
        rename_member(body, "S3Configuration", "S3Update");
    rename_member(body, "S3BackupConfiguration", "S3BackupUpdate");
    return call_plan(&change->update->op, json_pack("{s:o*}", member, body), s, call, err);
}

static bool is_default(const json_t *parameter, const struct scope *s)
{
    const struct destination *present = destination_in(s->have);
    const char *name = tree_text(parameter, "parameterName"), *value = tree_text(parameter, "parameterValue");

    if (text_equal(name, "RoleArn"))
        return present && (tree_is(tree_get(s->have, present->block), "roleArn", value) ||
                           tree_is(tree_get(s->have, present->block), "s3Configuration.roleArn", value));
    return (text_equal(name, "NumberOfRetries") && text_equal(value, "3")) ||
           (text_equal(name, "BufferIntervalInSeconds") && text_equal(value, "60")) ||
           (text_equal(name, "BufferSizeInMBs") && text_among(value, "1 3 0.25 0.256"));
}

/* Firehose fills in the parameters that a function's processor leaves out. Its buffer's size depends on the
 * destination, and on the stream's age. */
bool firehose_same_parameters(json_t *want, json_t *have, const struct scope *s)
{
    json_t *parameter;

    TREE_EACH(parameter, want)
        if (!tree_equal(parameter, tree_find(have, "parameterName", tree_text(parameter, "parameterName"))))
            return false;
    TREE_EACH(parameter, have)
        if (!tree_find(want, "parameterName", tree_text(parameter, "parameterName")) && !is_default(parameter, s))
            return false;
    return true;
}
