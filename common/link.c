#include "common/link.h"

#include "common/clock.h"
#include "common/log.h"
#include "common/loop.h"
#include "common/map.h"
#include "common/text.h"
#include "common/tree.h"

#include <errno.h>
#include <sys/un.h>
#include <zmq.h>

#define HEARTBEAT INT64_C(500)
#define GREETING_RETRY INT64_C(25)
enum {
    SILENT_BEATS = 20, /* counted in our own beats, so that our being frozen ends no session */
    WINDOW = 128,      /* unacknowledged messages before a peer counts as behind */
    READ_BURST = 64,
    QUEUE_LIMIT = 20000,
};

struct peer {
    struct link *link;
    char *session; /* chosen by the client; it is also the routing id */
    char *stage, *run;
    int64_t sent, acknowledged, received, reported;
    int silent;
    bool up;
    const char *broken; /* why the session is about to end */
};

struct link {
    struct link_config config;
    char *address;
    bool server;
    void *socket;
    struct map peers;
    struct timer beat, sweep;
};

static struct {
    void *context;
    char *run;
    int links;
} process;

static bool transmit(struct link *link, const char *session, const json_t *envelope)
{
    AUTO_FREE char *text = json_dumps(envelope, JSON_COMPACT);

    if (!text || !link->socket || (int64_t)strlen(text) > LINK_MAX_MESSAGE)
        return false;
    if (link->server && zmq_send(link->socket, session, strlen(session), ZMQ_DONTWAIT | ZMQ_SNDMORE) < 0)
        return false;
    return zmq_send(link->socket, text, strlen(text), ZMQ_DONTWAIT) >= 0;
}

static bool send_envelope(struct peer *peer, const char *type, json_t *body)
{
    json_auto_t *envelope =
        json_pack("{s:i, s:s, s:s, s:I, s:I, s:o*}", "v", LINK_VERSION, "type", type, "run", process.run, "seq",
                  (json_int_t)peer->sent + 1, "ack", (json_int_t)peer->received, "body", body);

    if (!transmit(peer->link, peer->session, envelope))
        return false;
    peer->sent++;
    peer->reported = peer->received;
    return true;
}

static void break_session(struct peer *peer, const char *reason)
{
    if (!peer->broken)
        peer->broken = reason;
    timer_start(&peer->link->sweep, 0);
}

void link_send(struct peer *peer, const char *type, json_t *body)
{
    if (!peer || peer->broken)
        json_decref(body);
    else if (!send_envelope(peer, type, body))
        break_session(peer, "the peer is unreachable");
}

static void send_reset(struct link *link, const char *session)
{
    json_auto_t *envelope = json_pack("{s:i, s:s, s:s}", "v", LINK_VERSION, "type", "reset", "run", process.run);

    transmit(link, session, envelope);
}

bool link_writable(const struct peer *peer)
{
    return peer && !peer->broken && peer->sent - peer->acknowledged < WINDOW;
}

const char *peer_stage(const struct peer *peer)
{
    return peer->stage;
}

const char *peer_run(const struct peer *peer)
{
    return peer->run;
}

static struct peer *peer_add(struct link *link, const char *session)
{
    struct peer *peer = xalloc(sizeof(*peer));

    peer->link = link;
    peer->session = xstrdup(session);
    map_put(&link->peers, session, peer);
    return peer;
}

static void peer_end(void *value)
{
    struct peer *peer = value;

    send_reset(peer->link, peer->session);
    free(peer->session);
    free(peer->stage);
    free(peer->run);
    free(peer);
}

static bool has_shape(const json_t *body, const struct msg_field *fields)
{
    for (const struct msg_field *field = fields; field && field->name; field++) {
        const json_t *value = json_object_get(body, field->name);
        bool fits = value && (field->type == JSON_TRUE ? json_is_boolean(value) : json_typeof(value) == field->type);

        if (!fits && (value || field->required))
            return false;
    }
    return json_is_object(body);
}

static void deliver(struct peer *peer, const char *type, json_t *body)
{
    const struct link_config *config = &peer->link->config;
    const struct msg_route *route = config->routes;

    while (route->type && !(text_equal(route->type, type) && text_equal(route->from, peer->stage)))
        route++;
    if (!route->type)
        log_warn("ignored a message that this peer may not send", "type", type, "peer", peer->stage);
    else if (!has_shape(body, route->fields))
        break_session(peer, "a message is malformed");
    else
        route->handle(config->context, peer, body);
}

static void greet(struct peer *peer)
{
    if (!send_envelope(peer, "hello", json_pack("{s:s}", "stage", peer->link->config.stage)) && peer->link->server)
        break_session(peer, "the peer is unreachable");
}

static void accept_greeting(struct peer *peer, const json_t *envelope)
{
    const struct link_config *config = &peer->link->config;

    if (!tree_is(envelope, "type", "hello") || !tree_text(envelope, "body.stage") || !tree_text(envelope, "run")) {
        break_session(peer, "the peer did not greet");
        return;
    }
    peer->stage = xstrdup(tree_text(envelope, "body.stage"));
    peer->run = xstrdup(tree_text(envelope, "run"));
    peer->up = true;
    if (peer->link->server)
        greet(peer);
    log_debug("session opened", "peer", peer->stage, "run", peer->run);
    if (config->up)
        config->up(config->context, peer);
}

static void accept_envelope(struct peer *peer, const json_t *envelope)
{
    const struct link_config *config = &peer->link->config;
    bool was_writable = link_writable(peer);

    peer->silent = 0;
    peer->received++;
    peer->acknowledged = tree_int(envelope, "ack");
    if (!peer->up)
        accept_greeting(peer, envelope);
    else if (!tree_is(envelope, "type", "beat"))
        deliver(peer, tree_text(envelope, "type"), json_object_get(envelope, "body"));
    if (peer->received - peer->reported >= WINDOW / 4)
        link_send(peer, "beat", NULL);
    if (!was_writable && link_writable(peer) && config->writable)
        config->writable(config->context, peer);
}

static void on_message(struct link *link, const char *session, const json_t *envelope)
{
    struct map_cursor first = map_start(&link->peers);
    struct peer *peer = link->server ? map_get(&link->peers, session) : map_next(&link->peers, &first);

    if (!peer && tree_is(envelope, "type", "hello"))
        peer = peer_add(link, session);
    if (!peer && !tree_is(envelope, "type", "reset"))
        send_reset(link, session);
    if (!peer || peer->broken)
        return;
    if (tree_int(envelope, "v") != LINK_VERSION) {
        log_error("a peer speaks another message version: run all stages from one release", "address", link->address);
        break_session(peer, "the message version differs");
    } else if (tree_is(envelope, "type", "reset")) {
        break_session(peer, "the peer ended it");
    } else if (tree_int(envelope, "seq") != peer->received + 1 || (peer->up && !tree_is(envelope, "run", peer->run))) {
        break_session(peer, "a message was lost");
    } else {
        accept_envelope(peer, envelope);
    }
}

static bool receive(struct link *link)
{
    AUTO_FREE char *session = NULL;
    json_auto_t *envelope = NULL;
    bool more = true;

    while (more) {
        zmq_msg_t frame;

        zmq_msg_init(&frame);
        if (zmq_msg_recv(&frame, link->socket, ZMQ_DONTWAIT) < 0) {
            zmq_msg_close(&frame);
            return false;
        }
        if (link->server && !session)
            session = xstrndup(zmq_msg_data(&frame), zmq_msg_size(&frame));
        else if (!envelope)
            envelope = json_loadb(zmq_msg_data(&frame), zmq_msg_size(&frame), JSON_ALLOW_NUL, NULL);
        more = zmq_msg_more(&frame);
        zmq_msg_close(&frame);
    }
    if (!link->server || !text_empty(session))
        on_message(link, text_or(session, ""), envelope);
    return true;
}

static void on_readable(void *context, UNUSED int fd, UNUSED int events)
{
    for (int i = 0; i < READ_BURST; i++)
        if (!receive(context))
            return;
}

static void close_socket(struct link *link)
{
    if (!link->socket)
        return;
    loop_forget_socket(link->socket);
    zmq_close(TAKE(link->socket));
}

static void set_option(void *socket, int name, int value)
{
    zmq_setsockopt(socket, name, &value, sizeof(value));
}

/* A client takes a new socket for each session, which discards whatever the last one had queued. */
static int open_socket(struct link *link, struct error *err)
{
    int64_t limit = LINK_MAX_MESSAGE;

    link->socket = zmq_socket(process.context, link->server ? ZMQ_ROUTER : ZMQ_DEALER);
    if (!link->socket)
        return error_set(err, ERR_SYSTEM, "cannot make a socket: %s", zmq_strerror(errno));
    zmq_setsockopt(link->socket, ZMQ_MAXMSGSIZE, &limit, sizeof(limit));
    set_option(link->socket, ZMQ_LINGER, 200);
    set_option(link->socket, ZMQ_SNDHWM, QUEUE_LIMIT);
    set_option(link->socket, link->server ? ZMQ_ROUTER_MANDATORY : ZMQ_IMMEDIATE, 1);
    set_option(link->socket, ZMQ_RECONNECT_IVL, (int)GREETING_RETRY);
    set_option(link->socket, ZMQ_RECONNECT_IVL_MAX, (int)HEARTBEAT);
    if (!link->server) {
        AUTO_FREE char *session = text_random(8);

        zmq_setsockopt(link->socket, ZMQ_ROUTING_ID, session, strlen(session));
        peer_add(link, session);
    }
    if ((link->server ? zmq_bind : zmq_connect)(link->socket, link->address) < 0)
        return error_set(err, ERR_SYSTEM, "cannot use %s: %s", link->address, zmq_strerror(errno));
    loop_watch_socket(link->socket, on_readable, link);
    timer_start(&link->beat, GREETING_RETRY);
    return 0;
}

static void on_sweep(void *context)
{
    struct link *link = context;
    struct peer *peer;
    struct error err;

    MAP_EACH(peer, &link->peers) {
        if (!peer->broken)
            continue;
        if (peer->up)
            log_info("session ended", "peer", peer->stage, "run", peer->run, "reason", peer->broken);
        if (peer->up && link->config.down)
            link->config.down(link->config.context, peer);
        peer_end(map_remove(&link->peers, peer->session));
    }
    if (link->server || map_size(&link->peers))
        return;
    close_socket(link);
    if (open_socket(link, &err) < 0) {
        log_error("cannot reconnect", "error", err.text);
        loop_exit(1);
    }
}

static void on_beat(void *context)
{
    struct link *link = context;
    int64_t next = HEARTBEAT;
    struct peer *peer;

    MAP_EACH(peer, &link->peers) {
        if (!peer->sent)
            greet(peer);
        else if (++peer->silent > SILENT_BEATS)
            break_session(peer, "the peer fell silent");
        else
            link_send(peer, "beat", NULL);
        if (!peer->sent)
            next = GREETING_RETRY;
    }
    timer_start(&link->beat, next);
}

static struct link *link_open(const char *folder, const char *server, const struct link_config *config,
                              struct error *err)
{
    struct link *link = xalloc(sizeof(*link));
    struct sockaddr_un address;

    if (!process.links++) {
        process.context = zmq_ctx_new();
        process.run = text_random(6);
    }
    link->config = *config;
    link->server = !server;
    link->address = xasprintf("ipc://%s/%s.sock", folder, server ? server : config->stage);
    link->beat = (struct timer){ .fire = on_beat, .context = link };
    link->sweep = (struct timer){ .fire = on_sweep, .context = link };
    if (strlen(link->address) - strlen("ipc://") >= sizeof(address.sun_path))
        error_format(err, ERR_INVALID, "the path of %s is too long for a socket: choose a shorter --socket-dir",
                     folder);
    else if (open_socket(link, err) == 0)
        return link;
    link_close(link);
    return NULL;
}

struct link *link_serve(const char *folder, const struct link_config *config, struct error *err)
{
    return link_open(folder, NULL, config, err);
}

struct link *link_connect(const char *folder, const char *server, const struct link_config *config, struct error *err)
{
    return link_open(folder, server, config, err);
}

void link_close(struct link *link)
{
    if (!link)
        return;
    timer_stop(&link->beat);
    timer_stop(&link->sweep);
    map_clear(&link->peers, peer_end);
    close_socket(link);
    free(link->address);
    free(link);
    if (--process.links == 0) {
        zmq_ctx_term(TAKE(process.context));
        free(TAKE(process.run));
    }
}
