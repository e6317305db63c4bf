#include "cli/run.h"

#include "cli/shared/process.h"
#include "common/ipc/loop.h"
#include "common/ipc/stage.h"
#include "common/schema/registry.h"
#include "common/util/clock.h"
#include "common/util/log.h"
#include "common/util/text.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <sys/file.h>
#include <sys/signalfd.h>
#include <sys/wait.h>
#include <unistd.h>

#define FIRST_RESTART 25
#define SLOWEST_RESTART (10 * SECOND)
/* A stage that has lived this long is not in a crash loop. */
#define STEADY_AFTER (5 * SECOND)
/* What a stage may take to stop, beyond the time of an AWS call in flight. */
#define GRACE (5 * SECOND)

/* The planner stops first, while the executors can still answer its calls and the watcher can store the outcomes. */
enum wave { WAVE_NONE, WAVE_FIRST, WAVE_SECOND, WAVE_LAST };

static const struct role {
    const char *name;
    enum program program;
    enum wave wave;
} roles[] = {
    { "watcher", PROGRAM_WATCHER, WAVE_LAST },
    { "resolver", PROGRAM_RESOLVER, WAVE_SECOND },
    { "planner", PROGRAM_PLANNER, WAVE_FIRST },
    { "executor", PROGRAM_EXECUTOR, WAVE_SECOND },
};

struct child {
    const struct role *role;
    struct group *group;
    char *path;
    pid_t pid; /* 0 while it is not running */
    int64_t starts, started, failures;
    struct timer restart;
};

struct group {
    const struct options *options;
    struct child *children;
    size_t count;
    int lock, signals;
    enum wave stopping; /* the last wave that was told to stop */
    struct timer grace;
};

/* Outlives the group, since a second signal ends the loop before the stages have ended. */
static int verdict;

static void report(enum log_level level, const char *message, const struct child *child, const char *how)
{
    AUTO_FREE char *pid = xasprintf("%d", (int)child->pid);

    log_write(level, message, "name", child->role->name, "pid", pid, "how", how, NULL);
}

static void fail(int status)
{
    verdict = verdict ? verdict : status;
}

static void restart_later(struct child *child)
{
    if (clock_steady() - child->started >= STEADY_AFTER)
        child->failures = 0;
    timer_start(&child->restart, backoff(FIRST_RESTART, SLOWEST_RESTART, child->failures++));
}

static int start_child(struct child *child, struct error *err)
{
    json_auto_t *arguments = options_arguments(child->group->options, child->role->program);
    pid_t pid = process_start(child->path, arguments, NULL, err);

    child->started = clock_steady();
    if (pid < 0)
        return -1;
    child->pid = pid;
    child->starts++;
    report(LEVEL_INFO, "stage started", child, NULL);
    return 0;
}

static void on_restart(void *context)
{
    struct error err = { 0 };

    if (start_child(context, &err) < 0) {
        log_error("cannot restart a stage", "error", err.text);
        restart_later(context);
    }
}

static bool is_stopping(const struct child *child)
{
    return child->pid && child->role->wave <= child->group->stopping;
}

static bool any_stopping(const struct group *g)
{
    for (struct child *child = g->children; child < g->children + g->count; child++)
        if (is_stopping(child))
            return true;
    return false;
}

/* Only then: a SIGCONT that reaches a process on its way out can hang a leak checker. */
static void wake_if_stopped(pid_t pid)
{
    siginfo_t info = { 0 };

    if (waitid(P_PID, (id_t)pid, &info, WSTOPPED | WNOHANG | WNOWAIT) == 0 && info.si_pid)
        kill(pid, SIGCONT);
}

/* Tells the next wave to stop once the one before it has gone. */
static void continue_stop(struct group *g)
{
    while (!any_stopping(g)) {
        if (g->stopping == WAVE_LAST) {
            loop_exit(0);
            return;
        }
        g->stopping++;
        timer_start(&g->grace, g->options->call_timeout + GRACE);
        for (struct child *child = g->children; child < g->children + g->count; child++) {
            timer_stop(&child->restart);
            if (!is_stopping(child))
                continue;
            wake_if_stopped(child->pid);
            kill(child->pid, SIGTERM);
        }
    }
}

static void on_grace_over(void *context)
{
    struct group *g = context;

    for (struct child *child = g->children; child < g->children + g->count; child++) {
        if (!is_stopping(child))
            continue;
        report(LEVEL_ERROR, "stage did not stop in time", child, NULL);
        kill(child->pid, SIGKILL);
    }
}

/* A stage that is told to stop before it has set up its signals dies of the request, with nothing yet to lose. */
static bool stopped_cleanly(int status)
{
    return WIFEXITED(status) ? WEXITSTATUS(status) == 0 : WTERMSIG(status) == SIGTERM;
}

static void on_ended(struct child *child, int status)
{
    AUTO_FREE char *how = process_ending(status);

    if (child->starts == 1 && WIFEXITED(status) && WEXITSTATUS(status) == EXIT_CANNOT_START) {
        report(LEVEL_ERROR, "stage cannot start", child, how);
        fail(EXIT_CANNOT_START);
    } else if (!child->group->stopping) {
        report(LEVEL_ERROR, "stage died", child, how);
        restart_later(child);
    } else if (!stopped_cleanly(status)) {
        report(LEVEL_ERROR, "stage died", child, how);
        fail(EXIT_FAILURE);
    }
    child->pid = 0;
}

/* As a container's first process we also inherit orphans, which are only reaped. */
static void on_child_signal(void *context, int fd, UNUSED int events)
{
    struct group *g = context;
    struct signalfd_siginfo info;
    int status = 0;

    if (read(fd, &info, sizeof(info)) != sizeof(info))
        return;
    for (pid_t pid; (pid = waitpid(-1, &status, WNOHANG)) > 0;)
        for (struct child *child = g->children; child < g->children + g->count; child++)
            if (child->pid == pid)
                on_ended(child, status);
    if (g->stopping || verdict)
        continue_stop(g);
}

static int lock_folder(struct group *g, struct error *err)
{
    const char *folder = g->options->state_dir;
    AUTO_FREE char *path = xasprintf("%s/run.lock", folder);

    g->lock = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    if (g->lock >= 0 && flock(g->lock, LOCK_EX | LOCK_NB) == 0)
        return 0;
    if (errno == EWOULDBLOCK)
        return error_set(err, ERR_INVALID, "another trimtab run is using %s; stop it, or give another --state-dir",
                         folder);
    return error_set(err, ERR_SYSTEM, "cannot lock %s: %s", path, strerror(errno));
}

static int watch_children(struct group *g, struct error *err)
{
    sigset_t set;

    /* Inherited as ignored, it would make the kernel reap the stages unseen. */
    signal(SIGCHLD, SIG_DFL);
    sigemptyset(&set);
    sigaddset(&set, SIGCHLD);
    sigprocmask(SIG_BLOCK, &set, NULL);
    g->signals = signalfd(-1, &set, SFD_NONBLOCK | SFD_CLOEXEC);
    if (g->signals < 0)
        return error_set(err, ERR_SYSTEM, "cannot receive signals: %s", strerror(errno));
    loop_watch(g->signals, LOOP_READ, on_child_signal, g);
    return 0;
}

static int start_children(struct group *g, struct error *err)
{
    for (const struct role *role = roles; role < roles + ARRAY_LEN(roles); role++) {
        for (int64_t left = role->program == PROGRAM_EXECUTOR ? g->options->executors : 1; left > 0; left--) {
            struct child *child = &g->children[g->count++];

            *child = (struct child){ role, g, process_find(role->name, err), .restart = { on_restart, child } };
            if (!child->path)
                return -1;
        }
    }
    for (struct child *child = g->children; child < g->children + g->count; child++)
        if (start_child(child, err) < 0)
            return -1;
    return 0;
}

static void stop(void *state)
{
    struct group *g = state;

    for (struct child *child = g->children; child < g->children + g->count; child++) {
        if (child->pid) {
            report(LEVEL_WARN, "stage killed", child, NULL);
            kill(child->pid, SIGKILL);
            waitpid(child->pid, NULL, 0);
            fail(EXIT_FAILURE);
        }
        timer_stop(&child->restart);
        free(child->path);
    }
    timer_stop(&g->grace);
    if (g->signals >= 0) {
        loop_forget(g->signals);
        close(g->signals);
    }
    if (g->lock >= 0)
        close(g->lock);
    free(g->children);
    free(g);
}

static void *start(const struct options *options, struct error *err)
{
    struct group *g = xalloc(sizeof(*g));

    *g = (struct group){ options, .lock = -1, .signals = -1, .grace = { on_grace_over, g } };
    g->children = xalloc((ARRAY_LEN(roles) + (size_t)options->executors) * sizeof(*g->children));
    if (lock_folder(g, err) < 0 || watch_children(g, err) < 0 || start_children(g, err) < 0) {
        stop(g);
        return NULL;
    }
    return g;
}

static void drain(void *state)
{
    continue_stop(state);
}

int run_main(int argc, char **argv)
{
    static const struct stage stage = {
        .name = "run",
        .command = "trimtab run",
        .summary = "Starts the watcher, the resolver, the planner and the executors, and restarts any that dies.\n"
                   "SIGTERM or Ctrl-C stops them in order; a second one kills them.",
        .program = PROGRAM_RUN,
        .select = registry_select,
        .start = start,
        .drain = drain,
        .stop = stop,
    };
    int status = stage_main(&stage, argc, argv);

    return status ? status : verdict;
}
