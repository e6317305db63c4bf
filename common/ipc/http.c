#include "common/ipc/http.h"

#include "common/ipc/loop.h"
#include "common/util/clock.h"

#include <curl/curl.h>
#include <sys/epoll.h>
#include <sys/queue.h>
#include <unistd.h>

#define DEFAULT_LIMIT ((size_t)64 * 1024 * 1024)
#define CONNECT_TIMEOUT (10 * SECOND)
#define NOT_IN_TIME "the request could not be sent in time"

struct transfer {
    struct http *http;
    LIST_ENTRY(transfer) entry;
    CURL *easy;
    struct curl_slist *sent_headers;
    struct http_request request; /* only its numbers and callbacks stay valid */
    json_t *headers;
    struct buffer body;
    struct timer watchdog;
    struct timer sending; /* for a request with patience: due at its timeout */
    const char *failure;
    bool sent, withheld;
    char detail[CURL_ERROR_SIZE], excess[64];
};

struct http {
    CURLM *multi;
    int sockets; /* an epoll set, so that hundreds of idle watches cost a turn of the loop nothing */
    struct timer timer;
    LIST_HEAD(, transfer) transfers;
};

static void detach(struct transfer *t)
{
    timer_stop(&t->watchdog);
    timer_stop(&t->sending);
    LIST_REMOVE(t, entry);
    curl_multi_remove_handle(t->http->multi, t->easy);
}

static void release(struct transfer *t)
{
    curl_easy_cleanup(t->easy);
    curl_slist_free_all(t->sent_headers);
    json_decref(t->headers);
    buffer_free(&t->body);
    free(t);
}

void http_cancel(struct transfer *transfer)
{
    if (!transfer)
        return;
    detach(transfer);
    release(transfer);
}

void http_withhold(struct transfer *transfer)
{
    if (transfer)
        transfer->withheld = true;
}

static void finish(struct transfer *t, const char *failure)
{
    struct http_reply reply = { .failure = failure, .sent = t->sent, .headers = t->headers };

    if (!failure)
        curl_easy_getinfo(t->easy, CURLINFO_RESPONSE_CODE, &reply.status);
    reply.body = t->body.data ? t->body.data : "";
    reply.length = t->body.length;
    detach(t);
    t->request.done(t->request.context, &reply);
    release(t);
}

static void on_watchdog(void *context)
{
    struct transfer *t = context;

    finish(t, text_or(t->failure, "the server fell silent"));
}

static void check_sent(void *context)
{
    struct transfer *t = context;
    curl_off_t uploaded = 0;

    curl_easy_getinfo(t->easy, CURLINFO_SIZE_UPLOAD_T, &uploaded);
    if (!t->sent || (size_t)uploaded < t->request.length)
        finish(t, NOT_IN_TIME);
}

/* A certificate from another authority of the same name surfaces only as an error code of OpenSSL's. */
static char *explain(const struct transfer *t, CURLcode result)
{
    const char *detail = text_or(t->failure, text_or(t->detail, curl_easy_strerror(result)));

    if (result == CURLE_SSL_CONNECT_ERROR)
        return xasprintf("the TLS handshake failed, so check the address and the certificate authority: %s", detail);
    return xstrdup(detail);
}

static void drive(struct http *http, curl_socket_t fd, int events)
{
    int count = 0;

    curl_multi_socket_action(http->multi, fd, events, &count);
    for (const CURLMsg *message; (message = curl_multi_info_read(http->multi, &count));) {
        CURLcode result = message->data.result;
        char *owner = NULL;

        curl_easy_getinfo(message->easy_handle, CURLINFO_PRIVATE, &owner);
        struct transfer *t = (void *)owner;
        AUTO_FREE char *failure = result == CURLE_OK ? NULL : explain(t, result);

        finish(t, failure);
    }
}

static void on_ready(void *context, int fd, UNUSED int events)
{
    struct epoll_event ready[64];
    int count = epoll_wait(fd, ready, ARRAY_LEN(ready), 0);

    for (int i = 0; i < count; i++)
        drive(context, ready[i].data.fd,
              (ready[i].events & (EPOLLIN | EPOLLERR | EPOLLHUP) ? CURL_CSELECT_IN : 0) |
                  (ready[i].events & (EPOLLOUT | EPOLLERR | EPOLLHUP) ? CURL_CSELECT_OUT : 0));
}

static void on_timer(void *context)
{
    drive(context, CURL_SOCKET_TIMEOUT, 0);
}

static int set_socket(UNUSED CURL *easy, curl_socket_t fd, int what, void *context, UNUSED void *socket_context)
{
    const struct http *http = context;
    struct epoll_event event = { (what & CURL_POLL_IN ? EPOLLIN : 0) | (what & CURL_POLL_OUT ? EPOLLOUT : 0),
                                 { .fd = fd } };

    if (what == CURL_POLL_REMOVE)
        epoll_ctl(http->sockets, EPOLL_CTL_DEL, fd, NULL);
    else if (epoll_ctl(http->sockets, EPOLL_CTL_ADD, fd, &event) < 0)
        epoll_ctl(http->sockets, EPOLL_CTL_MOD, fd, &event);
    return 0;
}

static int set_timer(UNUSED CURLM *multi, long delay, void *context)
{
    struct http *http = context;

    if (delay < 0)
        timer_stop(&http->timer);
    else
        timer_start(&http->timer, delay);
    return 0;
}

struct http *http_new(long connections)
{
    struct http *http = xalloc(sizeof(*http));

    if (curl_global_init(CURL_GLOBAL_DEFAULT) != CURLE_OK)
        abort();
    http->multi = curl_multi_init();
    http->sockets = epoll_create1(EPOLL_CLOEXEC);
    if (!http->multi || http->sockets < 0)
        abort();
    loop_watch(http->sockets, LOOP_READ, on_ready, http);
    http->timer = (struct timer){ .fire = on_timer, .context = http };
    curl_multi_setopt(http->multi, CURLMOPT_MAXCONNECTS, connections);
    curl_multi_setopt(http->multi, CURLMOPT_SOCKETFUNCTION, set_socket);
    curl_multi_setopt(http->multi, CURLMOPT_SOCKETDATA, http);
    curl_multi_setopt(http->multi, CURLMOPT_TIMERFUNCTION, set_timer);
    curl_multi_setopt(http->multi, CURLMOPT_TIMERDATA, http);
    return http;
}

void http_free(struct http *http)
{
    if (!http)
        return;
    for (struct transfer *t = LIST_FIRST(&http->transfers), *next; t; t = next) {
        next = LIST_NEXT(t, entry);
        http_cancel(t);
    }
    curl_multi_cleanup(http->multi);
    loop_forget(http->sockets);
    close(http->sockets);
    timer_stop(&http->timer);
    curl_global_cleanup();
    free(http);
}

static size_t on_body(char *bytes, UNUSED size_t one, size_t length, void *context)
{
    struct transfer *t = context;
    long status = 0;

    if (t->request.idle_timeout)
        timer_start(&t->watchdog, t->request.idle_timeout);
    curl_easy_getinfo(t->easy, CURLINFO_RESPONSE_CODE, &status);
    if (t->request.stream && status == 200)
        return t->request.stream(t->request.context, bytes, length) ? length : 0;
    size_t limit = t->request.limit ? t->request.limit : DEFAULT_LIMIT;

    if (t->body.length + length > limit) {
        snprintf(t->excess, sizeof(t->excess), "the reply is too large: the limit is %zu KiB", limit / 1024);
        t->failure = t->excess;
        return 0;
    }
    buffer_add(&t->body, bytes, length);
    return length;
}

static size_t on_header(char *bytes, UNUSED size_t one, size_t length, void *context)
{
    struct transfer *t = context;
    AUTO_FREE char *line = xstrndup(bytes, length);
    char *colon = strchr(line, ':');

    if (colon && json_object_size(t->headers) < 256) {
        *colon = '\0';
        AUTO_FREE char *name = text_lower(line);
        AUTO_FREE char *value = text_trim(colon + 1);

        json_object_set_new(t->headers, name, json_string(value));
    }
    return length;
}

/* libcurl calls this once it has a connection, just before each sending of the request. */
static int before_sending(void *context, UNUSED char *remote, UNUSED char *local, UNUSED int remote_port,
                          UNUSED int local_port)
{
    struct transfer *t = context;

    if (t->withheld || (t->sent && t->request.once)) {
        t->failure = t->sent ? "the connection closed before the reply" : "the request was called back";
        return CURL_PREREQFUNC_ABORT;
    }
    /* A process that was frozen may get here before its timers run. */
    if (t->request.patience && clock_steady() >= t->sending.due) {
        t->failure = NOT_IN_TIME;
        return CURL_PREREQFUNC_ABORT;
    }
    t->sent = true;
    return CURL_PREREQFUNC_OK;
}

static void add_header(struct transfer *t, const char *line)
{
    t->sent_headers = curl_slist_append(t->sent_headers, line);
    if (!t->sent_headers)
        abort();
}

static void set_headers(struct transfer *t, const json_t *headers)
{
    const char *name;
    json_t *value;

    add_header(t, "Expect:");
    if (!json_object_get(headers, "Content-Type") && !json_object_get(headers, "content-type"))
        add_header(t, "Content-Type:");
    json_object_foreach((json_t *)headers, name, value) {
        const char *text = text_or(json_string_value(value), "");
        AUTO_FREE char *line = *text ? xasprintf("%s: %s", name, text) : xasprintf("%s;", name);

        if (strpbrk(line, "\r\n"))
            t->failure = "a header holds a line break";
        add_header(t, line);
    }
    curl_easy_setopt(t->easy, CURLOPT_HTTPHEADER, t->sent_headers);
}

static void set_pem(struct transfer *t, CURLoption option, const char *pem)
{
    struct curl_blob blob = { (void *)pem, pem ? strlen(pem) : 0, CURL_BLOB_COPY };

    if (pem && curl_easy_setopt(t->easy, option, &blob) != CURLE_OK)
        t->failure = "libcurl cannot take a certificate from memory: it must be built with OpenSSL";
}

/* libcurl parses the system's bundle again for every connection unless it is the only source of roots. */
static void share_roots(CURL *easy)
{
    char *bundle = NULL;

    if (curl_easy_getinfo(easy, CURLINFO_CAINFO, &bundle) == CURLE_OK && bundle && access(bundle, R_OK) == 0)
        curl_easy_setopt(easy, CURLOPT_CAPATH, NULL);
}

static void set_tls(struct transfer *t, const struct http_tls *tls)
{
    curl_easy_setopt(t->easy, CURLOPT_SSLVERSION, (long)CURL_SSLVERSION_TLSv1_2);
    share_roots(t->easy);
    if (!tls)
        return;
    if (tls->ca) {
        curl_easy_setopt(t->easy, CURLOPT_CAINFO, NULL);
        curl_easy_setopt(t->easy, CURLOPT_CAPATH, NULL);
    }
    set_pem(t, CURLOPT_CAINFO_BLOB, tls->ca);
    set_pem(t, CURLOPT_SSLCERT_BLOB, tls->certificate);
    set_pem(t, CURLOPT_SSLKEY_BLOB, tls->key);
}

static void set_request(CURL *easy, const struct http_request *request)
{
    curl_easy_setopt(easy, CURLOPT_URL, request->url);
    curl_easy_setopt(easy, CURLOPT_PROTOCOLS_STR, "http,https");
    curl_easy_setopt(easy, CURLOPT_HTTP_VERSION, (long)CURL_HTTP_VERSION_1_1);
    if (request->multiplexed && curl_easy_setopt(easy, CURLOPT_HTTP_VERSION, (long)CURL_HTTP_VERSION_2TLS) == CURLE_OK)
        curl_easy_setopt(easy, CURLOPT_PIPEWAIT, 1L);
    curl_easy_setopt(easy, CURLOPT_PATH_AS_IS, 1L);
    curl_easy_setopt(easy, CURLOPT_USERAGENT, "trimtab/" TRIMTAB_VERSION);
    curl_easy_setopt(easy, CURLOPT_NOSIGNAL, 1L);
    curl_easy_setopt(easy, CURLOPT_TCP_KEEPALIVE, 1L);
    curl_easy_setopt(easy, CURLOPT_CONNECTTIMEOUT_MS, (long)CONNECT_TIMEOUT);
    curl_easy_setopt(easy, CURLOPT_TIMEOUT_MS, (long)(request->timeout + request->patience));
    curl_easy_setopt(easy, CURLOPT_FRESH_CONNECT, (long)request->once);
    curl_easy_setopt(easy, CURLOPT_PROXY, request->proxy);
    if (request->body || text_among(request->method, "POST PUT PATCH")) {
        curl_easy_setopt(easy, CURLOPT_POSTFIELDSIZE_LARGE, (curl_off_t)(request->body ? request->length : 0));
        curl_easy_setopt(easy, CURLOPT_COPYPOSTFIELDS, request->body ? request->body : "");
    }
    if (text_equal(request->method, "HEAD"))
        curl_easy_setopt(easy, CURLOPT_NOBODY, 1L);
    curl_easy_setopt(easy, CURLOPT_CUSTOMREQUEST, request->method);
}

struct transfer *http_start(struct http *http, const struct http_request *request)
{
    struct transfer *t = xalloc(sizeof(*t));

    *t = (struct transfer){ .http = http, .request = *request, .headers = json_object(), .easy = curl_easy_init() };
    if (!t->easy)
        abort();
    t->watchdog = (struct timer){ .fire = on_watchdog, .context = t };
    t->sending = (struct timer){ .fire = check_sent, .context = t };
    if (request->patience)
        timer_start(&t->sending, request->timeout);
    LIST_INSERT_HEAD(&http->transfers, t, entry);
    set_request(t->easy, request);
    set_headers(t, request->headers);
    set_tls(t, request->tls);
    curl_easy_setopt(t->easy, CURLOPT_PRIVATE, (void *)t);
    curl_easy_setopt(t->easy, CURLOPT_ERRORBUFFER, t->detail);
    curl_easy_setopt(t->easy, CURLOPT_WRITEFUNCTION, on_body);
    curl_easy_setopt(t->easy, CURLOPT_WRITEDATA, (void *)t);
    curl_easy_setopt(t->easy, CURLOPT_HEADERFUNCTION, on_header);
    curl_easy_setopt(t->easy, CURLOPT_HEADERDATA, (void *)t);
    curl_easy_setopt(t->easy, CURLOPT_PREREQFUNCTION, before_sending);
    curl_easy_setopt(t->easy, CURLOPT_PREREQDATA, (void *)t);
    if (!t->failure && curl_multi_add_handle(http->multi, t->easy) != CURLM_OK)
        t->failure = "libcurl refused the request";
    if (t->failure || request->idle_timeout)
        timer_start(&t->watchdog, t->failure ? 0 : request->idle_timeout);
    return t;
}
