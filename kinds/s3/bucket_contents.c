/* Empties a bucket for forceDestroy. A key may hold characters that XML cannot, so keys are listed URL-encoded. */
#include "kinds/s3/hooks.h"

#include <curl/curl.h>

bool s3_is_emptying(const struct scope *s)
{
    return s->deleting && tree_true(s->want, "forceDestroy");
}

/* A new string. S3 encodes a space as a plus. */
static json_t *decode_key(const char *listed)
{
    AUTO_FREE char *spaced = xstrdup(text_or(listed, ""));

    for (char *plus = spaced; (plus = strchr(plus, '+'));)
        *plus = ' ';
    char *text = curl_easy_unescape(NULL, spaced, 0, NULL);
    json_t *key = json_string(text);

    curl_free(text);
    return key;
}

static bool fits_xml(const char *key)
{
    for (const char *c = key; *c; c++)
        if ((unsigned char)*c < ' ' && !strchr("\t\n\r", *c))
            return false;
    return !strstr(key, "\xef\xbf\xbe") && !strstr(key, "\xef\xbf\xbf");
}

static void sort_versions(const char *path, json_t *batch, json_t *singles, const struct scope *s)
{
    bool encoded = tree_is(s->raw, "contents.EncodingType", "url");
    json_t *version;

    TREE_EACH(version, tree_get(s->raw, path)) {
        json_t *key = encoded ? decode_key(tree_text(version, "Key")) : json_incref(tree_get(version, "Key"));
        json_t *list = fits_xml(text_or(json_string_value(key), "")) ? batch : singles;

        json_array_append_new(list, json_pack("{s:o*, s:O*}", "Key", key, "VersionId", tree_get(version, "VersionId")));
    }
}

static int remove_one(json_t *version, const struct scope *s, json_t **call, struct error *err)
{
    json_auto_t *names = json_copy(s->names);
    struct scope one = *s;

    json_object_set(names, "each", version);
    one.names = names;
    return call_plan(CALL("DeleteObject"), NULL, &one, call, err);
}

/* The next read brings the next page. */
int s3_empty(const struct scope *s, json_t **call, struct error *err)
{
    json_auto_t *batch = json_array(), *singles = json_array();

    if (!s3_is_emptying(s))
        return PLAN_NOTHING;
    sort_versions("contents.Version", batch, singles, s);
    sort_versions("contents.DeleteMarker", batch, singles, s);
    sort_versions("contents.Contents", batch, singles, s);
    if (json_array_size(batch))
        return call_plan(CALL("DeleteObjects"), json_pack("{s:O}", "Object", batch), s, call, err);
    return json_array_size(singles) ? remove_one(json_array_get(singles, 0), s, call, err) : PLAN_NOTHING;
}
