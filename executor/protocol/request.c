#include "executor/protocol/request.h"

#include "common/util/tree.h"
#include "executor/protocol/protocol.h"
#include "executor/protocol/xml.h"

#include <openssl/evp.h>

#define TOKEN_CHARACTERS "abcdefghijklmnopqrstuvwxyz0123456789-_."
#define PATH_CHARACTERS "/%!$&'()*+,;=:@"

static void set_header(struct request *r, const char *name, const char *value)
{
    json_object_set_new(r->headers, name, json_string(value));
}

static void form_add(struct buffer *form, const char *key, const char *text)
{
    AUTO_FREE char *name = text_url_encode(key, NULL);
    AUTO_FREE char *value = text_url_encode(text, NULL);

    buffer_printf(form, "%s%s=%s", form->length ? "&" : "", name, value);
}

static int flatten(struct buffer *form, enum protocol protocol, const char *key, json_t *value, struct error *err);

/* A key that ends in "[]" has named the items itself. An empty list is sent as the list's own name with no value. */
static int flatten_list(struct buffer *form, enum protocol protocol, const char *key, json_t *list, struct error *err)
{
    AUTO_FREE char *items = text_ends(key, "[]")         ? xstrndup(key, strlen(key) - 2)
                            : protocol == PROTOCOL_QUERY ? xasprintf("%s.member", key)
                                                         : xstrdup(key);
    char *dot = strrchr(items, '.');

    for (size_t i = 0; i < json_array_size(list); i++) {
        AUTO_FREE char *inner = xasprintf("%s.%zu", items, i + 1);

        if (flatten(form, protocol, inner, json_array_get(list, i), err) < 0)
            return -1;
    }
    if (!json_array_size(list) && protocol == PROTOCOL_QUERY && dot) {
        *dot = '\0';
        form_add(form, items, "");
    }
    return 0;
}

static int flatten(struct buffer *form, enum protocol protocol, const char *key, json_t *value, struct error *err)
{
    const char *name;
    json_t *child;

    json_object_foreach(value, name, child) {
        AUTO_FREE char *inner = xasprintf("%s%s%s", key, *key ? "." : "", name);

        if (flatten(form, protocol, inner, child, err) < 0)
            return -1;
    }
    if (json_is_array(value))
        return flatten_list(form, protocol, key, value, err);
    if (!value || json_is_null(value) || json_is_object(value))
        return 0;
    AUTO_FREE char *text = protocol_scalar(key, value, err);

    if (!text)
        return -1;
    form_add(form, key, text);
    return 0;
}

static int encode_form(struct request *r, const json_t *call, struct error *err)
{
    set_header(r, "content-type", "application/x-www-form-urlencoded; charset=utf-8");
    form_add(&r->body, "Action", text_or(tree_text(call, "action"), ""));
    form_add(&r->body, "Version", text_or(tree_text(call, "service.version"), ""));
    return flatten(&r->body, protocol_of(call), "", tree_get(call, "params"), err);
}

static void add_json_body(struct request *r, const json_t *params, const char *type)
{
    AUTO_FREE char *text = params ? tree_dump(params) : xstrdup("{}");

    set_header(r, "content-type", type);
    buffer_text(&r->body, text);
}

static void encode_json(struct request *r, const json_t *call)
{
    AUTO_FREE char *type = xasprintf("application/x-amz-json-%s", text_or(tree_text(call, "service.json"), "1.1"));
    AUTO_FREE char *target =
        xasprintf("%s.%s", text_or(tree_text(call, "service.version"), ""), text_or(tree_text(call, "action"), ""));

    set_header(r, "x-amz-target", target);
    add_json_body(r, tree_get(call, "params"), type);
}

static int add_raw_body(struct request *r, const json_t *params, struct error *err)
{
    size_t length = 0;
    AUTO_FREE char *bytes = text_unbase64(text_or(tree_text(params, "BodyBase64"), ""), &length);

    if (!bytes)
        return error_set(err, ERR_INVALID, "BodyBase64 is not base64");
    buffer_add(&r->body, bytes, length);
    buffer_text(&r->body, text_or(tree_text(params, "Body"), ""));
    return 0;
}

static int encode_body(struct request *r, const json_t *call, struct error *err)
{
    json_t *params = tree_get(call, "params");
    const char *root = tree_text(call, "root");

    if (tree_true(call, "rawBody") && protocol_is_rest(protocol_of(call))) {
        set_header(r, "content-type",
                   protocol_of(call) == PROTOCOL_REST_XML ? "application/json" : "application/octet-stream");
        return add_raw_body(r, params, err);
    }
    switch (protocol_of(call)) {
    case PROTOCOL_EC2:
    case PROTOCOL_QUERY:
        return encode_form(r, call, err);
    case PROTOCOL_JSON:
        encode_json(r, call);
        return 0;
    case PROTOCOL_REST_JSON:
        if (json_object_size(params) || text_among(r->method, "POST PUT PATCH"))
            add_json_body(r, params, "application/json");
        return 0;
    case PROTOCOL_REST_XML:
        if (text_empty(root))
            return 0;
        set_header(r, "content-type", "application/xml");
        return xml_encode(&r->body, root, tree_text(call, "service.version"), params, err);
    default:
        return error_set(err, ERR_INVALID, "the service's protocol is unknown");
    }
}

static int compare_pairs(const json_t *a, const json_t *b)
{
    int order = strcmp(tree_text(a, "0"), tree_text(b, "0"));

    return order ? order : strcmp(tree_text(a, "1"), tree_text(b, "1"));
}

void request_add_query(struct request *request, const char *key, const char *text)
{
    AUTO_FREE char *encoded_key = text_url_encode(key, NULL);
    AUTO_FREE char *encoded_text = text_url_encode(text, NULL);
    json_t *pair = json_pack("[s, s]", encoded_key, encoded_text);
    size_t place = json_array_size(request->query);

    while (place > 0 && compare_pairs(json_array_get(request->query, place - 1), pair) > 0)
        place--;
    json_array_insert_new(request->query, place, pair);
}

static int add_pair(struct request *r, const char *key, const json_t *value, struct error *err)
{
    AUTO_FREE char *text = protocol_scalar(key, value, err);

    if (!text)
        return -1;
    request_add_query(r, key, text);
    return 0;
}

/* The pairs of a map stand among the others. */
static int add_query(struct request *r, json_t *query, struct error *err)
{
    const char *key;
    json_t *value, *item;
    size_t index;

    json_object_foreach(query, key, value) {
        if (json_is_object(value) ? add_query(r, value, err) < 0
                                  : !json_is_array(value) && !json_is_null(value) && add_pair(r, key, value, err) < 0)
            return -1;
        json_array_foreach(value, index, item)
            if (add_pair(r, key, item, err) < 0)
                return -1;
    }
    return 0;
}

static int add_header(struct request *r, const char *key, const json_t *value, struct error *err)
{
    AUTO_FREE char *name = text_lower(key);
    AUTO_FREE char *text = protocol_scalar(key, value, err);

    if (!text)
        return -1;
    if (!*name || name[strspn(name, TOKEN_CHARACTERS)])
        return error_set(err, ERR_INVALID, "\"%s\" is not the name of a header", key);
    for (const unsigned char *c = (const unsigned char *)text; *c; c++)
        if (*c < ' ' || *c == 0x7f)
            return error_set(err, ERR_INVALID, "the header %s holds a control character", key);
    set_header(r, name, text);
    return 0;
}

static int add_headers(struct request *r, json_t *headers, struct error *err)
{
    const char *key;
    json_t *value;

    json_object_foreach(headers, key, value)
        if (!json_is_null(value) && add_header(r, key, value, err) < 0)
            return -1;
    return 0;
}

static int add_checksum(struct request *r, bool md5, struct error *err)
{
    unsigned char digest[EVP_MAX_MD_SIZE];
    unsigned length = 0;

    if (!EVP_Digest(r->body.data, r->body.length, digest, &length, md5 ? EVP_md5() : EVP_sha256(), NULL))
        return error_set(err, ERR_SYSTEM, "the call needs an %s checksum, which this OpenSSL does not offer",
                         md5 ? "MD5" : "SHA-256");
    AUTO_FREE char *text = text_base64(digest, length);

    set_header(r, md5 ? "content-md5" : "x-amz-checksum-sha256", text);
    if (!md5)
        set_header(r, "x-amz-sdk-checksum-algorithm", "SHA256");
    return 0;
}

static int set_target(struct request *r, const json_t *call, const struct endpoint *endpoint, struct error *err)
{
    bool rest = protocol_is_rest(protocol_of(call));
    const char *path = rest ? text_or(tree_text(call, "path"), "/") : "/";
    AUTO_FREE char *encoded = text_url_encode(path, PATH_CHARACTERS);
    bool whole_bucket = tree_text(call, "bucket") && *endpoint->path && text_equal(path, "/");

    r->method = xstrdup(rest ? tree_text(call, "method") : "POST");
    if (!text_among(r->method, "GET HEAD POST PUT PATCH DELETE"))
        return error_set(err, ERR_INVALID, "the call has no HTTP method");
    if (*path != '/' || !text_equal(path, encoded))
        return error_set(err, ERR_INVALID, "the call's path must start with / and be percent-encoded");
    r->path = xasprintf("%s%s", endpoint->path, whole_bucket ? "" : path);
    return 0;
}

int request_build(struct request *request, const json_t *call, const struct endpoint *endpoint, struct error *err)
{
    request->query = json_array();
    request->headers = json_object();
    if (set_target(request, call, endpoint, err) < 0 || encode_body(request, call, err) < 0 ||
        add_query(request, tree_get(call, "query"), err) < 0 ||
        add_headers(request, tree_get(call, "headers"), err) < 0)
        return -1;
    /* Unless asked for plain JSON, API Gateway answers in HAL, where lists and parts lie under "_embedded". */
    if (tree_is(call, "service.name", "apigateway"))
        set_header(request, "accept", "application/json");
    if (endpoint->express_control)
        json_object_del(request->headers, "x-amz-expected-bucket-owner");
    json_object_set_new(request->headers, "host", json_string(endpoint->host));
    return tree_true(call, "checksum") ? add_checksum(request, !endpoint->express_control, err) : 0;
}

void request_free(struct request *request)
{
    free(request->method);
    free(request->path);
    json_decref(request->query);
    json_decref(request->headers);
    buffer_free(&request->body);
    *request = (struct request){ 0 };
}

char *request_query(const struct request *request, const char *empty)
{
    struct buffer out = { 0 };
    json_t *pair;

    TREE_EACH(pair, request->query) {
        const char *value = tree_text(pair, "1");

        buffer_printf(&out, "%s%s%s%s", out.length ? "&" : "", tree_text(pair, "0"), *value ? "=" : empty, value);
    }
    return buffer_take(&out);
}

char *request_url(const struct request *request, const struct endpoint *endpoint)
{
    AUTO_FREE char *query = request_query(request, "");

    return xasprintf("%s://%s%s%s%s", endpoint->scheme, endpoint->host, request->path, *query ? "?" : "", query);
}
