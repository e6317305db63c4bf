#include "cli/switch/apiserver.h"

#include "cli/shared/process.h"
#include "common/util/text.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#define METADATA_ONLY "application/json;as=PartialObjectMetadataList;g=meta.k8s.io;v=v1"
/* Not the daemon's, whose name on a CRD says that it wrote the schema. */
#define FIELD_MANAGER "trimtab-switch"
enum { PAGE = 200, FIRST_FREE_FD = 3 };

static pid_t start_watcher(const struct options *options, int socket, struct error *err)
{
    AUTO_FREE char *path = process_find("watcher", err);
    json_auto_t *arguments = options_arguments(options, PROGRAM_WATCHER);
    int inherited = fcntl(socket, F_DUPFD, FIRST_FREE_FD), nowhere = open("/dev/null", O_WRONLY | O_CLOEXEC);

    json_array_append_new(arguments, tree_sprintf("--relay=%d", inherited));
    pid_t pid =
        path ? process_start(path, arguments, (int[]){ nowhere, options->debug ? STDERR_FILENO : nowhere }, err) : -1;

    if (inherited >= 0)
        close(inherited);
    if (nowhere >= 0)
        close(nowhere);
    return pid;
}

int apiserver_open(struct apiserver *api, const struct options *options, struct error *err)
{
    int ends[2];

    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) < 0)
        return error_set(err, ERR_SYSTEM, "cannot make a socket: %s", strerror(errno));
    api->socket = fdopen(ends[0], "r");
    api->watcher = start_watcher(options, ends[1], err);
    close(ends[1]);
    return api->watcher < 0 ? -1 : 0;
}

void apiserver_close(struct apiserver *api)
{
    if (api->socket)
        fclose(api->socket);
    while (api->watcher > 0 && waitpid(api->watcher, NULL, 0) < 0 && errno == EINTR)
        continue;
    json_decref(api->refusals);
}

/* Takes @request. A watcher that could not start has left its reason to be read, so a failure to send is passed over.
 */
static json_t *exchange(struct apiserver *api, json_t *request)
{
    json_auto_t *owned = request;
    AUTO_FREE char *text = tree_dump(owned);
    AUTO_FREE char *line = xasprintf("%s\n", text);
    AUTO_FREE char *answer = NULL;
    size_t room = 0;

    send(fileno(api->socket), line, strlen(line), MSG_NOSIGNAL);
    json_t *reply = getline(&answer, &room, api->socket) > 0 ? tree_load(answer) : NULL;

    return reply ? reply : json_pack("{s:s}", "message", "the watcher has ended; --debug shows its log");
}

static json_t *body_of(const json_t *reply, struct error *err)
{
    if (!tree_get(reply, "message") && tree_get(reply, "body"))
        return json_incref(tree_get(reply, "body"));
    error_format(err, ERR_SYSTEM, "%s", text_or(tree_text(reply, "message"), "the API server's reply is empty"));
    return NULL;
}

static json_t *read_at(struct apiserver *api, const char *path, const char *accept, struct error *err)
{
    json_auto_t *reply = exchange(api, json_pack("{s:s, s:{s:s*}}", "path", path, "headers", "Accept", accept));
    bool refused = tree_int(reply, "status") == 403 && api->refusals;

    if (refused && !tree_find(api->refusals, "", tree_text(reply, "message")))
        json_array_append(api->refusals, tree_get(reply, "message"));
    return refused || tree_int(reply, "status") == 404 ? json_null() : body_of(reply, err);
}

json_t *apiserver_get(struct apiserver *api, const char *path, struct error *err)
{
    return read_at(api, path, NULL, err);
}

json_t *apiserver_list(struct apiserver *api, const char *path, const char *labels, enum apiserver_detail detail,
                       struct error *err)
{
    AUTO_FREE char *selector = text_url_encode(text_or(labels, ""), NULL);
    AUTO_FREE char *token = xstrdup("");
    json_auto_t *items = json_array();

    do {
        AUTO_FREE char *query = xasprintf("%s?limit=%d&labelSelector=%s&continue=%s", path, PAGE, selector, token);
        json_auto_t *page = read_at(api, query, detail == LIST_METADATA ? METADATA_ONLY : NULL, err);

        if (!page)
            return NULL;
        json_array_extend(items, tree_get(page, "items"));
        free(token);
        token = text_url_encode(text_or(tree_text(page, "metadata.continue"), ""), NULL);
    } while (*token);
    return TAKE(items);
}

json_t *apiserver_post(struct apiserver *api, const char *path, const json_t *body, struct error *err)
{
    json_auto_t *reply = exchange(api, json_pack("{s:s, s:s, s:O}", "method", "POST", "path", path, "body", body));

    return body_of(reply, err);
}

int apiserver_patch(struct apiserver *api, const char *path, const json_t *patch, struct error *err)
{
    json_auto_t *reply = exchange(api, json_pack("{s:s, s:s+, s:s, s:O}", "method", "PATCH", "path", path,
                                                 "?fieldManager=" FIELD_MANAGER, "contentType",
                                                 "application/merge-patch+json", "body", patch));
    json_auto_t *patched = body_of(reply, err);

    if (tree_int(reply, "status") == 404 || tree_int(reply, "status") == 409)
        return 0;
    return patched ? 1 : -1;
}
