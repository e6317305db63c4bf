#include "kinds/mq/hooks.h"

#include <expat.h>

static void add_start(void *parts, const char *name, const char **attributes)
{
    json_t *values = json_object();

    for (; *attributes; attributes += 2)
        json_object_set_new(values, attributes[0], json_string(attributes[1]));
    json_array_append_new(parts, json_pack("[s, o]", name, values));
}

static void add_end(void *parts, UNUSED const char *name)
{
    json_array_append_new(parts, json_null());
}

static void add_text(void *parts, const char *text, int length)
{
    AUTO_FREE char *piece = xstrndup(text, (size_t)length), *trimmed = text_trim(piece);

    if (!text_empty(trimmed))
        json_array_append_new(parts, json_string(trimmed));
}

/* AWS lays ActiveMQ's XML out anew, sorts the attributes and drops the comments. RabbitMQ's settings are no XML. */
json_t *mq_normal_data(json_t *value)
{
    AUTO_FREE char *text = text_trim(text_or(json_string_value(value), ""));

    /* No entity is ever expanded. */
    if (!text_starts(text, "<") || strstr(text, "<!DOCTYPE"))
        return json_string(text_or(text, ""));
    json_auto_t *parts = json_array();
    XML_Parser parser = XML_ParserCreate("UTF-8");

    if (!parser)
        abort();
    XML_SetUserData(parser, parts);
    XML_SetElementHandler(parser, add_start, add_end);
    XML_SetCharacterDataHandler(parser, add_text);
    bool parsed = XML_Parse(parser, text, (int)strlen(text), true) == XML_STATUS_OK;

    XML_ParserFree(parser);
    return parsed ? TAKE(parts) : json_string(text);
}

/* AWS drops what its schema does not allow, and each further try would add a revision. */
int mq_plan_revision(const struct scope *s, const struct change *change, json_t **call, struct error *err)
{
    struct digest data = tree_digest(tree_get(s->want, "data"));
    int64_t made = tree_int(s->progress, "revision");

    if (text_equal(change->path, "data") && tree_is(s->progress, "data", data.text) && made &&
        made == tree_int(s->have, "latestRevision"))
        return error_set(err, ERR_INVALID,
                         "AWS altered data when it made revision %lld: compare status.atProvider.data, and take out "
                         "of the spec what AWS does not allow",
                         (long long)made);
    tree_put_text(s->progress, "data", data.text);
    json_object_del(s->progress, "revision");
    return call_plan(&change->update->op, call_changes(s, change), s, call, err);
}
