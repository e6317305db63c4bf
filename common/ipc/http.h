/* http.h - HTTP requests on the event loop, through libcurl. Redirects are never followed, only http and https are
 * spoken, and TLS is always verified. */
#pragma once
#include "common/util/text.h"

struct http;
struct transfer;

/* PEM text. Where @ca is NULL the system's roots are used. */
struct http_tls {
    const char *ca, *certificate, *key;
};

struct http_reply {
    long status;           /* 0 if no whole reply arrived; @failure then says why */
    const char *failure;   /* NULL otherwise */
    bool sent;             /* false only if no byte of the request can have reached the server */
    const json_t *headers; /* by lower-case name */
    const char *body;      /* ends in a NUL that @length does not count */
    size_t length;
};

/* Everything is copied. Times are milliseconds, and 0 is no limit. */
struct http_request {
    const char *method, *url;
    const json_t *headers; /* name to text */
    const char *body;
    size_t length;
    const struct http_tls *tls;
    const char *proxy;
    int64_t timeout, idle_timeout;
    int64_t patience; /* how much longer the reply may take, if the whole request has gone out within @timeout */
    size_t limit;     /* of the reply's body, in bytes; 0 is 64 MiB */
    /* libcurl resends a request by itself when a reused connection dies. This forbids it. */
    bool once;
    /* Shares one connection with other such requests, by HTTP/2 if the server speaks it. libcurl keeps that connection
     * after a timeout, so a caller that meets a failure must do without it for some minutes. */
    bool multiplexed;
    /* Optional: takes the body of a 200 reply as it arrives. False ends the transfer as a failure.
     * It runs inside libcurl, so it must not start or cancel any transfer. */
    bool (*stream)(void *context, const char *bytes, size_t length);
    /* Called once, from the loop, unless the transfer is cancelled. The transfer is gone afterwards. */
    void (*done)(void *context, const struct http_reply *reply);
    void *context;
};

/* It keeps up to that many @connections open. With 0 that is four for each request under way. */
struct http *http_new(long connections);
/* Cancels what is still running. Takes NULL. */
void http_free(struct http *http);

/* Never fails: a request that cannot be made, such as one with a line break in a header, ends in @done. */
struct transfer *http_start(struct http *http, const struct http_request *request);
/* Takes NULL. A request that has not gone out fails, and one that has is not sent again. @done is still called. */
void http_withhold(struct transfer *transfer);
/* Takes NULL. */
void http_cancel(struct transfer *transfer);
