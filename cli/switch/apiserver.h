/* apiserver.h - the command's way to Kubernetes: a watcher of its own, which makes one request at a time. Calls block.
 */
#pragma once
#include "common/util/options.h"
#include "common/util/tree.h"

#include <stdio.h>
#include <sys/types.h>

struct apiserver {
    pid_t watcher;
    FILE *socket;
    /* While this is an array, a read that RBAC refuses adds the server's words to it, and finds nothing. */
    json_t *refusals;
};

enum apiserver_detail { LIST_WHOLE, LIST_METADATA };

/* Fills a zeroed @api, which needs apiserver_close after a failure too. */
MUST_CHECK int apiserver_open(struct apiserver *api, const struct options *options, struct error *err);
void apiserver_close(struct apiserver *api);

/* These return a new tree, or NULL. What does not exist is JSON's null, or an empty list. */
json_t *apiserver_get(struct apiserver *api, const char *path, struct error *err);
/* Every item of the collection at @path. @labels is a selector, or NULL. */
json_t *apiserver_list(struct apiserver *api, const char *path, const char *labels, enum apiserver_detail detail,
                       struct error *err);
json_t *apiserver_post(struct apiserver *api, const char *path, const json_t *body, struct error *err);
/* Sends a merge patch. Returns 1 if it was applied, and 0 if the object has changed or gone. */
MUST_CHECK int apiserver_patch(struct apiserver *api, const char *path, const json_t *patch, struct error *err);
