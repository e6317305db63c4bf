#include "executor/protocol/xml.h"

#include "executor/protocol/protocol.h"

#define NAME_START "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz_"
#define WHITE_SPACE " \t\r\n"

/* A parser reads a literal CR as LF, so that is escaped too. */
static const char *const escapes[128] = {
    ['&'] = "&amp;", ['<'] = "&lt;", ['>'] = "&gt;", ['"'] = "&quot;", ['\r'] = "&#13;",
};

static int add_text(struct buffer *out, const char *name, const char *text, struct error *err)
{
    for (; *text; text++) {
        unsigned char c = (unsigned char)*text;

        if ((c < ' ' && !strchr(WHITE_SPACE, c)) || text_starts(text, "\xef\xbf\xbe") ||
            text_starts(text, "\xef\xbf\xbf"))
            return error_set(err, ERR_INVALID, "%s holds a character that XML cannot carry", name);
        if (c < ARRAY_LEN(escapes) && escapes[c])
            buffer_text(out, escapes[c]);
        else
            buffer_add(out, text, 1);
    }
    return 0;
}

static int add_content(struct buffer *out, const char *name, json_t *value, struct error *err)
{
    const char *key;
    json_t *child;

    json_object_foreach(value, key, child)
        if (!json_is_null(child) && *key != '@' && xml_encode(out, key, NULL, child, err) < 0)
            return -1;
    if (!value || json_is_object(value))
        return 0;
    AUTO_FREE char *text = protocol_scalar(name, value, err);

    return text ? add_text(out, name, text, err) : -1;
}

static int add_attributes(struct buffer *out, json_t *tree, struct error *err)
{
    const char *key;
    json_t *value;

    json_object_foreach(tree, key, value) {
        if (*key != '@')
            continue;
        if (!strspn(key + 1, NAME_START) || key[1 + strspn(key + 1, NAME_START ":")] || !json_is_string(value))
            return error_set(err, ERR_INVALID, "\"%s\" cannot be an XML attribute", key);
        buffer_printf(out, " %s=\"", key + 1);
        if (add_text(out, key, json_string_value(value), err) < 0)
            return -1;
        buffer_text(out, "\"");
    }
    return 0;
}

int xml_encode(struct buffer *out, const char *root, const char *namespace, json_t *tree, struct error *err)
{
    json_t *item;
    size_t index;

    if (!strspn(root, NAME_START) || root[strspn(root, NAME_START "0123456789-.")])
        return error_set(err, ERR_INVALID, "\"%s\" cannot name an XML element", root);
    json_array_foreach(tree, index, item)
        if (!json_is_null(item) && xml_encode(out, root, namespace, item, err) < 0)
            return -1;
    if (json_is_array(tree))
        return 0;
    buffer_printf(out, "<%s", root);
    if (namespace)
        buffer_printf(out, " xmlns=\"%s\"", namespace);
    if (add_attributes(out, tree, err) < 0)
        return -1;
    buffer_text(out, ">");
    if (add_content(out, root, tree, err) < 0)
        return -1;
    buffer_printf(out, "</%s>", root);
    return 0;
}
