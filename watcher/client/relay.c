#include "watcher/client/relay.h"

#include "common/ipc/loop.h"
#include "common/util/clock.h"
#include "common/util/text.h"
#include "common/util/tree.h"

#include <stdio.h>
#include <unistd.h>

#define REPLY_LIMIT ((size_t)256 * 1024 * 1024)

struct relay {
    struct api *api;
    int socket;
    struct buffer line;
    struct api_call *call;
};

static void answer(int socket, long status, const char *message, json_t *body)
{
    json_auto_t *reply = json_pack("{s:I, s:s*, s:O*}", "status", (json_int_t)status, "message", message, "body", body);
    AUTO_FREE char *text = tree_dump(reply);

    dprintf(socket, "%s\n", text);
}

void relay_refuse(int socket, const char *reason)
{
    answer(socket, 0, reason, NULL);
}

static void on_reply(void *context, const struct api_reply *reply)
{
    struct relay *relay = context;

    relay->call = NULL;
    answer(relay->socket, reply->status, reply->message, reply->body);
}

static void on_readable(void *context, int fd, UNUSED int events)
{
    struct relay *relay = context;
    char bytes[4096];
    ssize_t length = read(fd, bytes, sizeof(bytes));

    if (length <= 0) {
        loop_exit(0);
        return;
    }
    buffer_add(&relay->line, bytes, (size_t)length);
    if (bytes[length - 1] != '\n')
        return;
    AUTO_FREE char *line = buffer_take(&relay->line);
    json_auto_t *request = tree_load(line);

    if (relay->call || !text_starts(tree_text(request, "path"), "/")) {
        loop_exit(EXIT_FAILURE);
        return;
    }
    relay->call = api_start(relay->api, &(struct api_request){ .method = tree_text(request, "method"),
                                                               .path = tree_text(request, "path"),
                                                               .body = tree_get(request, "body"),
                                                               .content_type = tree_text(request, "contentType"),
                                                               .headers = tree_get(request, "headers"),
                                                               .timeout = MINUTE,
                                                               .limit = REPLY_LIMIT,
                                                               .done = on_reply,
                                                               .context = relay });
}

struct relay *relay_new(struct api *api, int socket)
{
    struct relay *relay = xalloc(sizeof(*relay));

    *relay = (struct relay){ .api = api, .socket = socket };
    loop_watch(socket, LOOP_READ, on_readable, relay);
    return relay;
}

void relay_free(struct relay *relay)
{
    if (!relay)
        return;
    loop_forget(relay->socket);
    api_cancel(relay->call);
    buffer_free(&relay->line);
    free(relay);
}
