#include "executor/credentials/process.h"

#include "common/ipc/child.h"
#include "common/util/tree.h"
#include "executor/protocol/credentials.h"

struct process {
    const json_t *order;
    struct child *child;
    lookup_done *done;
    void *context;
};

void process_cancel(struct process *p)
{
    if (p)
        child_cancel(p->child);
    free(p);
}

static const char *find_problem(const json_t *document)
{
    if (!json_is_object(document))
        return "printed no JSON object, or more than that";
    if (tree_int(document, "Version") != 1)
        return "printed no \"Version\": 1";
    if (text_empty(tree_text(document, "AccessKeyId")) || text_empty(tree_text(document, "SecretAccessKey")))
        return "printed no AccessKeyId and SecretAccessKey";
    return NULL;
}

/* A script that traces its commands repeats its keys on standard error. */
static char *scrub(const json_t *document, const char *complaint)
{
    CLEANUP(credentials_free)
    struct credentials keys = { xstrdup(tree_text(document, "AccessKeyId")),
                                xstrdup(tree_text(document, "SecretAccessKey")),
                                xstrdup(tree_text(document, "SessionToken")) };

    return credentials_scrub(&keys, complaint);
}

static void on_end(void *context, const struct child_end *end)
{
    AUTO_FREE struct process *p = context;
    json_auto_t *document = tree_load(end->output);
    const char *problem = end->problem ? end->problem : find_problem(document);
    struct error err;

    if (!problem) {
        p->done(p->context, document, NULL);
        return;
    }
    AUTO_FREE char *complaint = end->problem ? scrub(document, end->complaint) : NULL;
    AUTO_FREE char *failure = child_failure(tree_text(p->order, "from"), problem, complaint);

    error_format(&err, ERR_SYSTEM, "%s%s%s", failure, end->problem ? "; " : "",
                 end->problem ? tree_text(p->order, "advice") : "");
    p->done(p->context, NULL, &err);
}

/* AWS's SDK for Go has a shell read the line too. The quoting that AWS documents means the same to one. */
struct process *process_run(const json_t *order, lookup_done *done, void *context)
{
    struct process *p = xalloc(sizeof(*p));
    json_auto_t *arguments = json_pack("[s, s, O]", "/bin/sh", "-c", tree_get(order, "process"));

    *p = (struct process){ .order = order, .done = done, .context = context };
    p->child = child_start(arguments, NULL, on_end, p);
    return p;
}
