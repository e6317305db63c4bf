#include "executor/protocol/reply.h"

#include "common/util/clock.h"
#include "common/util/tree.h"
#include "common/util/xml_decode.h"
#include "executor/protocol/protocol.h"

#include <ctype.h>
#include <curl/curl.h>

#define THROTTLE_CODES                                                                                      \
    "Throttling ThrottlingException ThrottledException RequestThrottled RequestThrottledException "         \
    "TooManyRequestsException RequestLimitExceeded EC2ThrottledException SlowDown PriorRequestNotComplete " \
    "ProvisionedThroughputExceededException TransactionInProgressException BandwidthLimitExceeded "         \
    "APICallRateForCustomerExceeded Throttled KMSThrottling KmsThrottled"
#define TIMEOUT_CODES "RequestTimeout RequestTimeoutException"
/* "403" is all that a HEAD reply says. */
#define SKEW_CODES                                                                                            \
    "RequestTimeTooSkewed RequestExpired RequestInTheFuture SignatureDoesNotMatch InvalidSignatureException " \
    "AuthFailure 403"

struct reading {
    const json_t *call;
    enum protocol protocol;
    const char *server;
    const struct http_reply *reply;
    json_t *document;     /* NULL if the body is empty or cannot be decoded */
    const char *root;     /* the name of the XML root element */
    json_t *content;      /* what is in that element, or the whole JSON document */
    struct error trouble; /* why the body cannot be decoded */
};

/* The text at the first of the space-separated @paths that has any. */
static const char *first_text(const json_t *tree, const char *paths)
{
    while (*paths) {
        size_t length = strcspn(paths, " ");
        AUTO_FREE char *path = xstrndup(paths, length);

        if (!text_empty(tree_text(tree, path)))
            return tree_text(tree, path);
        paths += length + (paths[length] != '\0');
    }
    return NULL;
}

static bool too_deep(json_t *value, int depth)
{
    const char *key;
    json_t *child;
    size_t index;

    if (depth > MAX_DEPTH)
        return true;
    json_object_foreach(value, key, child)
        if (too_deep(child, depth + 1))
            return true;
    json_array_foreach(value, index, child)
        if (too_deep(child, depth + 1))
            return true;
    return false;
}

/* Route 53 may refuse a batch with a document of its own, which this turns into the usual one. */
static void reshape_refusal(json_t *document)
{
    const json_t *messages = tree_get(document, "InvalidChangeBatch.Messages.Message");

    if (!messages)
        return;
    tree_put(document, "Error",
             json_pack("{s:s, s:O*}", "Code", "InvalidChangeBatch", "Message", tree_item(messages, 0)));
    json_object_del(document, "InvalidChangeBatch");
}

static void decode(struct reading *r)
{
    if (!r->reply->length) {
        error_format(&r->trouble, ERR_MISSING, "it is empty");
    } else if (protocol_is_json(r->protocol)) {
        json_auto_t *document = json_loadb(r->reply->body, r->reply->length, JSON_ALLOW_NUL, NULL);

        if (!json_is_object(document))
            error_format(&r->trouble, ERR_INVALID, "it is not a JSON object");
        else if (too_deep(document, 0))
            error_format(&r->trouble, ERR_INVALID, "it is nested too deeply");
        else
            r->content = r->document = TAKE(document);
    } else {
        r->document = xml_decode(r->reply->body, r->reply->length, &r->trouble);
        reshape_refusal(r->document);
        r->root = json_object_iter_key(json_object_iter(r->document));
        r->content = json_object_iter_value(json_object_iter(r->document));
    }
}

/* The part of the body that holds an error's code and message, or NULL. S3 answers a bulk delete with 200, and
 * lists the objects that it has refused. */
static const json_t *find_error(const struct reading *r)
{
    if (protocol_is_json(r->protocol) || text_equal(r->root, "Error"))
        return r->content;
    if (!text_among(r->root, "Response ErrorResponse DeleteResult"))
        return NULL;
    const json_t *errors = tree_get(r->content, "Errors.Error");

    return tree_item(errors ? errors : tree_get(r->content, "Error"), 0);
}

/* The JSON protocols wrap a code as "namespace#Code:link". */
static char *code_of(const struct reading *r, const json_t *error)
{
    if (!protocol_is_json(r->protocol))
        return text_trim(first_text(error, "Code"));
    const char *type = text_or(tree_text(r->reply->headers, "x-amzn-errortype"), first_text(error, "__type code Code"));

    if (!type)
        return NULL;
    AUTO_FREE char *name = xstrndup(type, strcspn(type, ":"));
    const char *mark = strrchr(name, '#');

    return xstrdup(mark ? mark + 1 : name);
}

/* EC2 reports a lack of capacity with a 500, although it has done nothing. */
static bool lacks_capacity(const char *code)
{
    return (text_starts(code, "Insufficient") || text_starts(code, "Server.Insufficient")) && strstr(code, "Capacity");
}

/* LimitExceededException is a quota, which no slowing down mends, except in these services or with these words. */
static bool limits_a_rate(const char *service, const char *message)
{
    return text_among(service, "apigateway dynamodbstreams kinesis rekognition textract transcribe") ||
           strcasestr(message, "rate exceeded") ||
           (text_equal(service, "dynamodb") && (strstr(message, "can be created, updated, or deleted") ||
                                                strstr(message, "tables that can be created simultaneously")));
}

static bool is_throttle(const struct reading *r, const char *code, const char *message)
{
    if (r->reply->status == 429)
        return !text_equal(code, "ServiceQuotaExceededException");
    if (text_equal(code, "LimitExceededException"))
        return limits_a_rate(tree_text(r->call, "service.name"), message);
    return text_among(code, THROTTLE_CODES);
}

static enum outcome judge(const struct reading *r, const char *code, const char *message)
{
    long status = r->reply->status;

    if (is_throttle(r, code, message))
        return OUTCOME_THROTTLED;
    if (status == 408 || text_among(code, TIMEOUT_CODES))
        return OUTCOME_UNKNOWN;
    return (status >= 300 && status < 500) || lacks_capacity(code) ? OUTCOME_REFUSED : OUTCOME_UNKNOWN;
}

/* After a bad signature AWS appends the request as it saw it, session token and all. */
static char *without_echo(const char *message)
{
    const char *echo = strstr(message, "The Canonical String for this request");
    AUTO_FREE char *head = xstrndup(message, echo ? (size_t)(echo - message) : strlen(message));

    return text_trim(head);
}

/* A body that is not AWS's is never quoted: a proxy's page may repeat the request. */
static void read_failure(struct result *result, const struct reading *r)
{
    const json_t *error = find_error(r);
    const char *region = tree_text(r->reply->headers, "x-amz-bucket-region");
    AUTO_FREE char *code = code_of(r, error);
    AUTO_FREE char *message = without_echo(text_or(first_text(error, "Message message errorMessage"), ""));
    bool head = tree_is(r->call, "method", "HEAD");
    long status = r->reply->status;
    AUTO_FREE char *status_code = xasprintf("%s%ld", head ? "" : "HTTP", status);
    const char *name = text_or(code, status_code);
    enum outcome outcome = judge(r, code, message);

    if (region && (status == 301 || status == 307) && !tree_is(r->call, "region", region))
        result_fail(result, outcome, name, "the bucket is in the region %s, not %s", region,
                    text_or(tree_text(r->call, "region"), ""));
    else if (*message)
        result_fail(result, outcome, name, "%s", message);
    else
        result_fail(result, outcome, name, "%s answered with HTTP status %ld%s", r->server, status,
                    code || head ? "" : " and no AWS error: check the endpoint and any proxy");
}

/* The reply to a HEAD is nothing but its headers. */
static json_t *telling_headers(const json_t *headers, bool head)
{
    json_t *kept = json_object(), *value;
    const char *name;

    json_object_foreach((json_t *)headers, name, value)
        if (head || text_starts(name, "x-amz-"))
            json_object_set(kept, name, value);
    return kept;
}

/* Content that is not an object keeps its element's name, as in S3's lone LocationConstraint. */
static json_t *as_tree(const char *name, json_t *content)
{
    const char *text = json_string_value(content);

    if (json_is_object(content))
        return json_incref(content);
    return !content || (text && !text[strspn(text, " \t\r\n")]) ? json_object() : json_pack("{s:O}", name, content);
}

static json_t *form_tree(struct reading *r)
{
    const char *action = text_or(tree_text(r->call, "action"), "");
    AUTO_FREE char *response = xasprintf("%sResponse", action);
    AUTO_FREE char *wrapper = xasprintf("%sResult", action);

    if (!r->document)
        return NULL;
    if (!text_equal(r->root, response)) {
        error_format(&r->trouble, ERR_INVALID, "its root element is %s, not %s", r->root, response);
        return NULL;
    }
    if (r->protocol == PROTOCOL_QUERY)
        return as_tree(wrapper, json_object_get(r->content, wrapper));
    json_object_del(r->content, "requestId");
    return as_tree(response, r->content);
}

/* In the other protocols a call with nothing to report has no body. A listing always has one. */
static json_t *tree_of(struct reading *r)
{
    if (r->protocol == PROTOCOL_EC2 || r->protocol == PROTOCOL_QUERY)
        return form_tree(r);
    if (!r->reply->length && !tree_get(r->call, "paging"))
        return json_object();
    if (text_among(r->root, "html HTML")) {
        error_format(&r->trouble, ERR_INVALID, "it is a web page");
        return NULL;
    }
    if (tree_true(r->call, "rawReply"))
        return json_pack("{s:o}", "Body", tree_sprintf("%.*s", (int)r->reply->length, r->reply->body));
    return r->document ? as_tree(r->root, r->content) : NULL;
}

static void read_success(struct result *result, struct reading *r)
{
    result->tree = tree_of(r);
    if (!result->tree)
        result_fail(result, OUTCOME_UNKNOWN, "InvalidReply", "cannot read the reply from %s: %s", r->server,
                    r->trouble.text);
    else if (protocol_is_rest(r->protocol))
        result->headers = telling_headers(r->reply->headers, tree_is(r->call, "method", "HEAD"));
    if (r->document && json_object_size(result->tree) && !tree_get(result->tree, "ETag"))
        json_object_set(result->tree, "ETag", tree_get(r->reply->headers, "etag"));
}

/* libcurl says how long it tried. That would make each repeat of one failure look like news in a condition. */
static char *without_duration(const char *failure)
{
    const char *after = strstr(failure, " after ");

    if (!after || !isdigit((unsigned char)after[strlen(" after ")]))
        return xstrdup(failure);
    return xasprintf("%.*s%s", (int)(after - failure), failure, text_or(strchr(after, ':'), ""));
}

char *reply_silence(const struct http_reply *reply)
{
    return without_duration(text_or(reply->failure, "it sent no status"));
}

static void read_silence(struct result *result, const char *server, const struct http_reply *reply)
{
    AUTO_FREE char *reason = reply_silence(reply);

    if (reply->sent)
        result_fail(result, OUTCOME_UNKNOWN, "NoReply", "no reply from %s: %s", server, reason);
    else
        result_fail(result, OUTCOME_UNSENT, "Unreachable", "cannot reach %s: %s", server, reason);
}

void reply_read(struct result *result, const json_t *call, const char *server, const struct http_reply *reply)
{
    struct reading r = { .call = call, .protocol = protocol_of(call), .server = server, .reply = reply };

    if (!reply->status) {
        read_silence(result, server, reply);
        return;
    }
    decode(&r);
    result->status = reply->status;
    result->request_id =
        xstrdup(text_or(first_text(reply->headers, "x-amzn-requestid x-amz-request-id"),
                        first_text(r.content, "requestId RequestID RequestId ResponseMetadata.RequestId")));
    if (reply->status / 100 != 2 || (r.root && find_error(&r)))
        read_failure(result, &r);
    else
        read_success(result, &r);
    json_decref(r.document);
}

int64_t reply_server_time(const struct result *result, const struct http_reply *reply)
{
    const char *date = tree_text(reply->headers, "date");

    if (!date || result->outcome != OUTCOME_REFUSED || !text_among(result->code, SKEW_CODES))
        return 0;
    return max64(curl_getdate(date, NULL), 0) * SECOND;
}
