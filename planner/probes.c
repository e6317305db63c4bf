#include "planner/probes.h"

#include "common/log.h"
#include "common/loop.h"

#include <errno.h>
#include <microhttpd.h>
#include <netdb.h>
#include <netinet/in.h>
#include <unistd.h>

enum { MOST_CONNECTIONS = 32, IDLE_SECONDS = 10, BACKLOG = 64 };

#define PLAIN_TEXT "text/plain; charset=utf-8"
#define PROMETHEUS_TEXT "text/plain; version=0.0.4; charset=utf-8"

struct server {
    const char *serves, *paths;
    const struct probe_source *source;
    struct MHD_Daemon *daemon;
    int events;
    struct timer timer;
};

struct probes {
    struct probe_source source;
    struct server metrics, health;
};

/* ---- Answers ---- */

static unsigned answer(const struct server *server, const char *method, const char *path, struct buffer *body)
{
    const struct probe_source *source = server->source;

    if (!text_among(path, server->paths)) {
        buffer_printf(body, "not found; this address serves %s\n", server->paths);
        return MHD_HTTP_NOT_FOUND;
    }
    if (!text_among(method, "GET HEAD")) {
        buffer_text(body, "only GET and HEAD are allowed\n");
        return MHD_HTTP_METHOD_NOT_ALLOWED;
    }
    if (text_equal(path, "/metrics")) {
        source->metrics(source->context, body);
        return MHD_HTTP_OK;
    }
    const char *lack = text_equal(path, "/readyz") ? source->unready(source->context) : NULL;

    buffer_printf(body, "%s\n", lack ? lack : "ok");
    return lack ? MHD_HTTP_SERVICE_UNAVAILABLE : MHD_HTTP_OK;
}

/* Answering as soon as the headers are in means that no request body is read, and that the connection then closes. */
static enum MHD_Result on_request(void *context, struct MHD_Connection *connection, const char *path,
                                  const char *method, UNUSED const char *version, UNUSED const char *upload,
                                  UNUSED size_t *upload_length, UNUSED void **request)
{
    CLEANUP(buffer_free) struct buffer body = { 0 };
    unsigned status = answer(context, method, path, &body);
    bool metrics = status == MHD_HTTP_OK && text_equal(path, "/metrics");
    struct MHD_Response *response = MHD_create_response_from_buffer(body.length, body.data, MHD_RESPMEM_MUST_COPY);

    if (!response)
        return MHD_NO;
    MHD_add_response_header(response, MHD_HTTP_HEADER_CONTENT_TYPE, metrics ? PROMETHEUS_TEXT : PLAIN_TEXT);
    if (status == MHD_HTTP_METHOD_NOT_ALLOWED)
        MHD_add_response_header(response, MHD_HTTP_HEADER_ALLOW, "GET, HEAD");
    enum MHD_Result result = MHD_queue_response(connection, status, response);

    MHD_destroy_response(response);
    return result;
}

/* ---- The loop ---- */

static unsigned count_connections(const struct server *server)
{
    return MHD_get_daemon_info(server->daemon, MHD_DAEMON_INFO_CURRENT_CONNECTIONS)->num_connections;
}

static void serve(void *context)
{
    struct server *server = context;
    bool was_full = count_connections(server) >= MOST_CONNECTIONS;
    MHD_UNSIGNED_LONG_LONG wait = 0;

    MHD_run(server->daemon);
    /* A full daemon stops watching its port, and takes it up again only at the start of a run. */
    if (was_full && count_connections(server) < MOST_CONNECTIONS)
        timer_start(&server->timer, 0);
    else if (MHD_get_timeout(server->daemon, &wait) == MHD_YES)
        timer_start(&server->timer, (int64_t)wait);
    else
        timer_stop(&server->timer);
}

static void on_ready(void *context, UNUSED int fd, UNUSED int events)
{
    serve(context);
}

/* ---- Listening ---- */

static int listen_at(const char *host, const char *port, struct error *err)
{
    const struct addrinfo hints = { .ai_socktype = SOCK_STREAM, .ai_flags = AI_NUMERICSERV };
    struct addrinfo *found = NULL;
    int code = getaddrinfo(host, port, &hints, &found), fd = -1;

    if (code != 0)
        return error_set(err, ERR_INVALID, "%s", gai_strerror(code));
    for (const struct addrinfo *each = found; each && fd < 0; each = each->ai_next) {
        fd = socket(each->ai_family, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
        if (fd < 0) {
            code = errno;
            continue;
        }
        setsockopt(fd, SOL_SOCKET, SO_REUSEADDR, &(int){ 1 }, sizeof(int));
        if (each->ai_family == AF_INET6)
            setsockopt(fd, IPPROTO_IPV6, IPV6_V6ONLY, &(int){ 0 }, sizeof(int));
        if (bind(fd, each->ai_addr, each->ai_addrlen) < 0 || listen(fd, BACKLOG) < 0) {
            code = errno;
            close(fd);
            fd = -1;
        }
    }
    freeaddrinfo(found);
    return fd < 0 ? error_set(err, ERR_SYSTEM, "%s", strerror(code)) : fd;
}

static bool is_port(const char *text)
{
    return *text && !text[strspn(text, "0123456789")] && strtol(text, NULL, 10) <= UINT16_MAX;
}

static int open_socket(const char *address, struct error *err)
{
    const char *colon = strrchr(address, ':');

    if (!colon || !is_port(colon + 1))
        return error_set(err, ERR_INVALID, "an address is [HOST]:PORT, such as :8080 or 127.0.0.1:8080");
    size_t length = (size_t)(colon - address);
    bool bracketed = length >= 2 && address[0] == '[' && colon[-1] == ']';
    AUTO_FREE char *host = bracketed ? xstrndup(address + 1, length - 2) : xstrndup(address, length);

    if (*host)
        return listen_at(host, colon + 1, err);
    /* Every address of both families, or of IPv4 on a machine without IPv6. */
    int fd = listen_at("::", colon + 1, err);

    return fd >= 0 ? fd : listen_at("0.0.0.0", colon + 1, err);
}

static void announce(const struct server *server, int fd)
{
    struct sockaddr_storage bound;
    socklen_t length = sizeof(bound);
    char host[NI_MAXHOST] = "", port[NI_MAXSERV] = "";

    if (getsockname(fd, (struct sockaddr *)&bound, &length) == 0)
        getnameinfo((struct sockaddr *)&bound, length, host, sizeof(host), port, sizeof(port),
                    NI_NUMERICHOST | NI_NUMERICSERV);
    AUTO_FREE char *address = xasprintf(strchr(host, ':') ? "[%s]:%s" : "%s:%s", host, port);

    log_info("listening", "serves", server->serves, "address", address);
}

static int open_server(struct server *server, const char *address, struct error *err)
{
    if (!address || text_equal(address, "0"))
        return 0;
    int fd = open_socket(address, err);

    if (fd < 0)
        return error_wrap(err, "cannot serve %s on \"%s\"", server->serves, address);
    server->daemon = MHD_start_daemon(MHD_USE_EPOLL, 0, NULL, NULL, on_request, server, MHD_OPTION_LISTEN_SOCKET, fd,
                                      MHD_OPTION_CONNECTION_LIMIT, (unsigned)MOST_CONNECTIONS,
                                      MHD_OPTION_CONNECTION_TIMEOUT, (unsigned)IDLE_SECONDS, MHD_OPTION_END);
    if (!server->daemon) {
        close(fd);
        return error_set(err, ERR_SYSTEM, "cannot serve %s on \"%s\": libmicrohttpd did not start", server->serves,
                         address);
    }
    server->events = MHD_get_daemon_info(server->daemon, MHD_DAEMON_INFO_EPOLL_FD)->epoll_fd;
    server->timer = (struct timer){ serve, server };
    loop_watch(server->events, LOOP_READ, on_ready, server);
    announce(server, fd);
    return 0;
}

static void close_server(struct server *server)
{
    if (!server->daemon)
        return;
    timer_stop(&server->timer);
    loop_forget(server->events);
    MHD_stop_daemon(server->daemon);
}

struct probes *probes_open(const char *metrics_address, const char *health_address, const struct probe_source *source,
                           struct error *err)
{
    struct probes *p = xalloc(sizeof(*p));

    p->source = *source;
    p->metrics = (struct server){ "metrics", "/metrics", &p->source };
    p->health = (struct server){ "health", "/healthz /readyz", &p->source };
    if (open_server(&p->metrics, metrics_address, err) < 0 || open_server(&p->health, health_address, err) < 0) {
        probes_close(p);
        return NULL;
    }
    return p;
}

void probes_close(struct probes *p)
{
    if (!p)
        return;
    close_server(&p->metrics);
    close_server(&p->health);
    free(p);
}
