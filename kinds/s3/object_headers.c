/* S3 takes and tells what an object is like in headers. */
#include "common/util/clock.h"
#include "kinds/s3/object.h"

#include <curl/curl.h>
#include <time.h>

#define METADATA "x-amz-meta-"

void s3_put_header(json_t *params, const char *name, json_t *value)
{
    if (!tree_get(params, ":headers"))
        tree_put(params, ":headers", json_object());
    json_object_set_new(tree_get(params, ":headers"), name, value);
}

static void put_wanted(json_t *params, const char *name, const json_t *want, const char *path)
{
    if (tree_count(tree_get(want, path)))
        s3_put_header(params, name, json_incref(tree_get(want, path)));
}

json_t *s3_http_date(const char *time)
{
    time_t seconds = clock_parse(time) / SECOND;
    struct tm parts = { 0 };
    char text[sizeof("Thu, 01 Jan 1970 00:00:00 GMT")];

    if (text_empty(time) || !gmtime_r(&seconds, &parts))
        return NULL;
    return strftime(text, sizeof(text), "%a, %d %b %Y %H:%M:%S GMT", &parts) ? json_string(text) : NULL;
}

json_t *s3_read_http_date(json_t *found, UNUSED const struct scope *s)
{
    time_t seconds = json_is_string(found) ? curl_getdate(json_string_value(found), NULL) : -1;

    return seconds < 0 ? NULL : json_string(clock_format(seconds * SECOND, 0).text);
}

json_t *s3_read_unquoted(json_t *found, UNUSED const struct scope *s)
{
    const char *text = json_string_value(found), *start = text ? text + (*text == '"') : NULL;

    return start ? json_stringn(start, strcspn(start, "\"")) : NULL;
}

json_t *s3_read_metadata(json_t *headers, UNUSED const struct scope *s)
{
    json_t *metadata = json_object(), *value;
    const char *name;

    json_object_foreach(headers, name, value)
        if (text_starts(name, METADATA))
            json_object_set(metadata, name + strlen(METADATA), value);
    return metadata;
}

/* To read a checksum takes the right to decrypt the object. */
bool s3_object_has_checksum(const struct scope *s)
{
    return !s->deleting && !text_empty(tree_text(s->want, "checksumAlgorithm"));
}

bool s3_object_lacks_checksum(const struct scope *s)
{
    return !s3_object_has_checksum(s);
}

static void put_grant(json_t *params, const char *permission, json_t *grant)
{
    AUTO_FREE char *upper = xasprintf("x-amz-grant-%s", permission), *name = text_lower(upper);
    const char *id = text_or(tree_text(grant, "id"), NULL), *uri = text_or(tree_text(grant, "uri"), NULL);
    char *underscore = strchr(name, '_');

    if (underscore)
        *underscore = '-';
    const char *earlier = tree_text(tree_get(params, ":headers"), name), *sort = uri ? "uri" : "emailAddress";

    s3_put_header(params, name,
                  tree_sprintf("%s%s%s=\"%s\"", text_or(earlier, ""), earlier ? ", " : "", id ? "id" : sort,
                               text_or(id, text_or(uri, text_or(tree_text(grant, "email"), "")))));
}

int s3_object_shape_acl(json_t *params, const struct scope *s, UNUSED struct error *err)
{
    json_t *grant, *permission;

    if (!tree_count(tree_get(s->want, "grant")))
        s3_put_header(params, "x-amz-acl", json_string(text_or(tree_text(s->want, "acl"), "private")));
    TREE_EACH(grant, tree_get(s->want, "grant"))
        TREE_EACH(permission, tree_get(grant, "permissions"))
            put_grant(params, json_string_value(permission), grant);
    return 0;
}

static void put_encryption(json_t *params, const json_t *want)
{
    const char *key = tree_count(tree_get(want, "kmsKeyIdSecretRef")) ? "kmsKeyIdSecretRef" : "kmsKeyId";
    const char *method =
        text_or(tree_text(want, "serverSideEncryption"), tree_count(tree_get(want, key)) ? "aws:kms" : NULL);

    s3_put_header(params, "x-amz-server-side-encryption", json_string(method));
    put_wanted(params, "x-amz-server-side-encryption-aws-kms-key-id", want, key);
    put_wanted(params, "x-amz-server-side-encryption-context", want, "kmsEncryptionContextSecretRef");
    if (!text_equal(method, "AES256"))
        put_wanted(params, "x-amz-server-side-encryption-bucket-key-enabled", want, "bucketKeyEnabled");
}

/* A bucket without ACLs or without a lock may refuse even the headers that ask for none. */
void s3_describe_object(json_t *params, const struct scope *s)
{
    const char *key;
    json_t *value;

    json_object_foreach(tree_get(s->want, "metadata"), key, value) {
        AUTO_FREE char *name = xasprintf(METADATA "%s", key);

        s3_put_header(params, name, json_incref(value));
    }
    if (tree_count(tree_get(s->want, "grant")) || !text_equal(text_or(tree_text(s->want, "acl"), "private"), "private"))
        s3_object_shape_acl(params, s, NULL);
    if (tree_is(s->want, "objectLockLegalHoldStatus", "ON"))
        s3_put_header(params, "x-amz-object-lock-legal-hold", json_string("ON"));
    s3_put_header(params, "Expires", s3_http_date(tree_text(s->want, "expires")));
    put_encryption(params, s->want);
}

void s3_object_tags_create(json_t *params, json_t *tags, UNUSED const struct scope *s)
{
    CLEANUP(buffer_free) struct buffer query = { 0 };
    const char *key;
    json_t *value;

    json_object_foreach(tags, key, value) {
        AUTO_FREE char *name = text_url_encode(key, ":/");
        AUTO_FREE char *text = text_url_encode(text_or(json_string_value(value), ""), ":/");

        if (!text_starts(key, "aws:"))
            buffer_printf(&query, "%s%s=%s", query.length ? "&" : "", name, text);
    }
    s3_put_header(params, "x-amz-tagging", json_string(query.data));
}
