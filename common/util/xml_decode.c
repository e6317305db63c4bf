#include "common/util/xml_decode.h"

#include "common/util/text.h"

#include <expat.h>
#include <limits.h>

#define WHITE_SPACE " \t\r\n"

struct element {
    json_t *children; /* each name with the array of its values; NULL in a leaf */
    bool indented;    /* it starts a line */
};

struct decoder {
    XML_Parser parser;
    struct element open[MAX_DEPTH + 1]; /* the document is at 0 */
    size_t depth;
    struct buffer text; /* since the last tag */
    const char *refusal;
};

static void refuse(struct decoder *d, const char *reason)
{
    d->refusal = reason;
    XML_StopParser(d->parser, XML_FALSE);
}

static bool is_layout(const struct buffer *text)
{
    return text->length && strspn(text->data, WHITE_SPACE) == text->length && strchr(text->data, '\n');
}

static void on_start(void *context, UNUSED const char *name, UNUSED const char **attributes)
{
    struct decoder *d = context;

    if (d->depth == MAX_DEPTH) {
        refuse(d, "it is nested too deeply");
        return;
    }
    d->open[++d->depth] = (struct element){ .indented = is_layout(&d->text) };
    d->text.length = 0;
}

static json_t *collapse(json_t *children)
{
    json_t *values = json_object_get(children, "item");
    const char *name;

    if (!values)
        values = json_object_get(children, "member");
    if (values && json_object_size(children) == 1)
        return json_incref(values);
    json_object_foreach(children, name, values)
        if (json_array_size(values) == 1)
            json_object_iter_set(children, json_object_key_to_iter(name), json_array_get(values, 0));
    return json_incref(children);
}

/* In an indented document an empty list may have its end tag on a line of its own. That white space is not an item. */
static json_t *value_of(const struct element *element, const struct buffer *text)
{
    if (element->children)
        return collapse(element->children);
    if (!text->length || (element->indented && is_layout(text)))
        return json_string("");
    return json_stringn_nocheck(text->data, text->length);
}

static void on_end(void *context, const char *name)
{
    struct decoder *d = context;
    const char *colon = strrchr(name, ':'), *local = colon ? colon + 1 : name;

    if (d->refusal)
        return;
    struct element *element = &d->open[d->depth--], *parent = element - 1;
    json_t *value = value_of(element, &d->text);

    json_decref(TAKE(element->children));
    d->text.length = 0;
    if (!parent->children)
        parent->children = json_object();
    if (!d->depth)
        json_object_set_new(parent->children, local, value);
    else if (json_object_get(parent->children, local))
        json_array_append_new(json_object_get(parent->children, local), value);
    else
        json_object_set_new(parent->children, local, json_pack("[o]", value));
}

static void on_text(void *context, const char *text, int length)
{
    struct decoder *d = context;

    buffer_add(&d->text, text, (size_t)length);
}

static void on_doctype(void *context, UNUSED const char *name, UNUSED const char *system_id,
                       UNUSED const char *public_id, UNUSED int has_subset)
{
    refuse(context, "it has a document type declaration");
}

static void decoder_free(struct decoder *d)
{
    for (size_t i = 0; i <= d->depth; i++)
        json_decref(d->open[i].children);
    buffer_free(&d->text);
    XML_ParserFree(d->parser);
}

/* expat copies what it is given, so it gets a large reply in pieces. */
static bool feed(XML_Parser parser, const char *text, size_t length)
{
    for (; length > USHRT_MAX; text += USHRT_MAX, length -= USHRT_MAX)
        if (XML_Parse(parser, text, USHRT_MAX, XML_FALSE) != XML_STATUS_OK)
            return false;
    return XML_Parse(parser, text, (int)length, XML_TRUE) == XML_STATUS_OK;
}

json_t *xml_decode(const char *text, size_t length, struct error *err)
{
    CLEANUP(decoder_free) struct decoder d = { .parser = XML_ParserCreate(NULL) };

    if (!d.parser)
        abort();
    XML_SetUserData(d.parser, &d);
    XML_SetElementHandler(d.parser, on_start, on_end);
    XML_SetCharacterDataHandler(d.parser, on_text);
    XML_SetStartDoctypeDeclHandler(d.parser, on_doctype);
    if (feed(d.parser, text, length))
        return TAKE(d.open[0].children);
    error_format(err, ERR_INVALID, "bad XML: %s", text_or(d.refusal, XML_ErrorString(XML_GetErrorCode(d.parser))));
    return NULL;
}
