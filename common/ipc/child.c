#include "common/ipc/child.h"

#include "common/ipc/loop.h"
#include "common/util/clock.h"
#include "common/util/text.h"
#include "common/util/tree.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#define TIMEOUT MINUTE
enum { CHECK_INTERVAL = 10, OUTPUT_LIMIT = 1024 * 1024, COMPLAINT_LIMIT = 400 };

struct output {
    int fd;
    struct buffer text;
};

struct child {
    pid_t pid;   /* 0 once it has been reaped */
    int refusal; /* the errno that kept it from starting */
    struct output answer, complaint;
    struct timer check;
    int64_t deadline;
    child_done *done;
    void *context;
};

static void output_close(struct output *output)
{
    if (output->fd < 0)
        return;
    loop_forget(output->fd);
    close(output->fd);
    output->fd = -1;
}

static void on_output(void *context, UNUSED int fd, UNUSED int events)
{
    struct output *output = context;
    char chunk[4096];

    while (output->fd >= 0) {
        ssize_t count = read(output->fd, chunk, sizeof(chunk));

        if (count < 0 && errno == EAGAIN)
            return;
        if (count <= 0 || output->text.length > OUTPUT_LIMIT)
            output_close(output);
        else
            buffer_add(&output->text, chunk, (size_t)count);
    }
}

/* Returns the end that the child writes to, or -1. */
static int output_open(struct output *output)
{
    int ends[2];

    if (pipe2(ends, O_CLOEXEC) < 0)
        return -1;
    output->fd = ends[0];
    fcntl(output->fd, F_SETFL, O_NONBLOCK);
    loop_watch(output->fd, LOOP_READ, on_output, output);
    return ends[1];
}

void child_cancel(struct child *child)
{
    if (!child)
        return;
    if (child->pid && kill(-child->pid, SIGKILL) == 0)
        waitpid(child->pid, NULL, 0);
    timer_stop(&child->check);
    output_close(&child->answer);
    output_close(&child->complaint);
    buffer_free(&child->answer.text);
    buffer_free(&child->complaint.text);
    free(child);
}

char *child_failure(const char *subject, const char *problem, const char *detail)
{
    AUTO_FREE char *trimmed = text_trim(text_or(detail, ""));
    AUTO_FREE char *shown = text_valid(trimmed, COMPLAINT_LIMIT);

    return xasprintf("%s %s%s%s", subject, problem, *shown ? ": " : "", shown);
}

static void finish(struct child *child, const char *problem)
{
    CLEANUP(buffer_free) struct buffer answer = child->answer.text, complaint = child->complaint.text;
    struct child_end end = { problem, !child->refusal, text_or(answer.data, ""), text_or(complaint.data, "") };
    child_done *done = child->done;
    void *context = child->context;

    child->answer.text = child->complaint.text = (struct buffer){ 0 };
    child_cancel(child);
    done(context, &end);
}

static void on_check(void *context)
{
    struct child *child = context;
    int status = 0;

    if (child->refusal) {
        AUTO_FREE char *problem = xasprintf("cannot be run (%s)", strerror(child->refusal));

        finish(child, problem);
        return;
    }
    if (waitpid(child->pid, &status, WNOHANG) == 0) {
        if (clock_steady() < child->deadline)
            timer_start(&child->check, CHECK_INTERVAL);
        else
            finish(child, "did not finish within a minute");
        return;
    }
    child->pid = 0;
    on_output(&child->answer, -1, 0);
    on_output(&child->complaint, -1, 0);
    finish(child, status ? "failed" : NULL);
}

static void words_free(char ***words)
{
    for (char **word = *words; *word; word++)
        free(*word);
    free(*words);
}

static char **make_arguments(const json_t *given)
{
    char **words = xalloc((tree_count(given) + 1) * sizeof(char *));
    json_t *argument;

    TREE_EACH(argument, given)
        words[argument_index] = tree_plain(argument);
    return words;
}

static char **make_environment(const json_t *given)
{
    size_t inherited = 0, count = 0;
    json_t *variable;

    while (environ[inherited])
        inherited++;
    char **words = xalloc((inherited + tree_count(given) + 1) * sizeof(char *));

    for (size_t i = 0; i < inherited; i++) {
        AUTO_FREE char *name = xstrndup(environ[i], strcspn(environ[i], "="));

        if (!tree_find(given, "name", name))
            words[count++] = xstrdup(environ[i]);
    }
    TREE_EACH(variable, given) {
        AUTO_FREE char *value = tree_get(variable, "value") ? tree_plain(tree_get(variable, "value")) : NULL;

        words[count++] = xasprintf("%s=%s", tree_text(variable, "name"), text_or(value, ""));
    }
    return words;
}

/* Returns 0 or an errno. */
static int spawn(struct child *child, char **arguments, char **environment, int answer, int complaint)
{
    posix_spawn_file_actions_t actions;
    posix_spawnattr_t attributes;
    sigset_t none, all;

    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_adddup2(&actions, answer, STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&actions, complaint, STDERR_FILENO);
    posix_spawn_file_actions_addclosefrom_np(&actions, STDERR_FILENO + 1);
    sigemptyset(&none);
    sigfillset(&all);
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigmask(&attributes, &none);
    posix_spawnattr_setsigdefault(&attributes, &all);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF | POSIX_SPAWN_SETSID);
    int refusal = posix_spawnp(&child->pid, arguments[0], &actions, &attributes, arguments, environment);

    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    if (refusal)
        child->pid = 0;
    return refusal;
}

struct child *child_start(const json_t *arguments, const json_t *variables, child_done *done, void *context)
{
    CLEANUP(words_free) char **words = make_arguments(arguments);
    CLEANUP(words_free) char **environment = make_environment(variables);
    struct child *child = xalloc(sizeof(*child));

    *child = (struct child){ .answer.fd = -1, .complaint.fd = -1, .done = done, .context = context };
    child->check = (struct timer){ .fire = on_check, .context = child };
    child->deadline = clock_steady() + TIMEOUT;
    int answer = output_open(&child->answer), complaint = output_open(&child->complaint);

    child->refusal = answer < 0 || complaint < 0 ? EMFILE : spawn(child, words, environment, answer, complaint);
    if (answer >= 0)
        close(answer);
    if (complaint >= 0)
        close(complaint);
    timer_start(&child->check, CHECK_INTERVAL);
    return child;
}
