#include "cli/shared/preview_run.h"

#include "cli/shared/process.h"
#include "common/util/clock.h"
#include "common/util/file.h"
#include "common/util/text.h"
#include "common/util/tree.h"

#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <signal.h>
#include <stdio.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#define QUIET_START SECOND
#define LOGGED_PROGRESS (5 * SECOND)
#define LOG_LIMIT ((size_t)256 * 1024 * 1024)
enum { OPEN_FOLDERS = 8, MOST_CALLS = 32 };

static const struct {
    const char *name;
    enum program program;
} stages[] = {
    { "watcher", PROGRAM_WATCHER },
    { "resolver", PROGRAM_RESOLVER },
    { "executor", PROGRAM_EXECUTOR },
    { "planner", PROGRAM_PLANNER },
};

static const int interruptions[] = { SIGINT, SIGTERM, SIGHUP };
static volatile sig_atomic_t interrupted;

struct preview_run {
    char *folder;
    int order, log;
    FILE *findings;
    pid_t pids[ARRAY_LEN(stages)];
};

static void on_signal(int number)
{
    interrupted = number;
}

static int remove_entry(const char *path, UNUSED const struct stat *status, UNUSED int type, UNUSED struct FTW *place)
{
    return remove(path);
}

static void preview_run_end(struct preview_run *r)
{
    if (r->findings)
        fclose(r->findings);
    if (r->folder)
        nftw(r->folder, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
    free(r->folder);
    if (r->order >= 0)
        close(r->order);
    if (r->log >= 0)
        close(r->log);
}

static int prepare(struct preview_run *r, const json_t *order, struct error *err)
{
    AUTO_FREE char *folder = xasprintf("%s/trimtab-XXXXXX", text_or(getenv("TMPDIR"), "/tmp"));

    if (!mkdtemp(folder))
        return error_set(err, ERR_SYSTEM, "cannot make the folder %s: %s", folder, strerror(errno));
    r->folder = TAKE(folder);
    r->order = memfd_create("order", 0);
    r->log = memfd_create("log", MFD_CLOEXEC);
    if (r->order < 0 || r->log < 0 || fcntl(r->log, F_SETFL, O_APPEND) < 0 || json_dumpfd(order, r->order, 0) < 0)
        return error_set(err, ERR_SYSTEM, "cannot make a file in memory: %s", strerror(errno));
    for (size_t i = 0; i < ARRAY_LEN(interruptions); i++)
        sigaction(interruptions[i], &(struct sigaction){ .sa_handler = on_signal }, NULL);
    return 0;
}

static int start_stages(struct preview_run *r, const struct options *given, bool focused, struct error *err)
{
    struct options options = *given;
    int ends[2], result = 0;

    if (pipe2(ends, O_CLOEXEC) < 0)
        return error_set(err, ERR_SYSTEM, "cannot make a pipe: %s", strerror(errno));
    r->findings = fdopen(ends[0], "r");
    options.state_dir = options.socket_dir = r->folder;
    options.metrics_address = options.health_address = "0";
    options.max_calls = MOST_CALLS;
    for (size_t i = 0; i < ARRAY_LEN(stages) && result == 0; i++) {
        json_auto_t *arguments = options_arguments(&options, stages[i].program);
        AUTO_FREE char *path = process_find(stages[i].name, err);
        int streams[] = { stages[i].program == PROGRAM_PLANNER ? ends[1] : r->log,
                          options.debug ? STDERR_FILENO : r->log };

        if (stages[i].program != PROGRAM_RESOLVER || focused)
            json_array_append_new(arguments, tree_sprintf("--preview=/proc/self/fd/%d", r->order));
        if (stages[i].program == PROGRAM_PLANNER && options.own_identity)
            json_array_append_new(arguments, json_string("--own-identity"));
        r->pids[i] = path ? process_start(path, arguments, streams, err) : -1;
        result = r->pids[i] < 0 ? -1 : 0;
    }
    close(ends[1]);
    return result;
}

/* Whether a stage has ended badly, after which the planner would wait for ever. */
static bool any_failed(const struct preview_run *r)
{
    for (size_t i = 0; i < ARRAY_LEN(stages); i++) {
        siginfo_t info = { 0 };

        if (waitid(P_PID, (id_t)r->pids[i], &info, WEXITED | WNOHANG | WNOWAIT) == 0 && info.si_pid &&
            (info.si_code != CLD_EXITED || info.si_status || stages[i].program != PROGRAM_PLANNER))
            return true;
    }
    return false;
}

/* The planner writes a line several times a second, so a failure or a signal is soon noticed. */
static json_t *await_findings(const struct preview_run *r, const char *doing)
{
    bool terminal = isatty(STDERR_FILENO), shown = false;
    int64_t next = clock_steady() + (terminal ? QUIET_START : LOGGED_PROGRESS);
    AUTO_FREE char *text = NULL;
    json_t *findings = NULL;
    size_t room = 0;

    while (!findings && !interrupted && !any_failed(r) && getline(&text, &room, r->findings) > 0) {
        json_auto_t *line = tree_load(text);

        if (tree_get(line, "objects")) {
            findings = TAKE(line);
        } else if (clock_steady() >= next) {
            fprintf(stderr, "%s%s: %lld read, %lld to go%s", terminal ? "\r" : "", doing,
                    (long long)tree_int(line, "read"), (long long)tree_int(line, "left"), terminal ? "\033[K" : "\n");
            next = clock_steady() + (terminal ? 0 : LOGGED_PROGRESS);
            shown = true;
        }
    }
    if (shown && terminal)
        fputs("\r\033[K", stderr);
    return findings;
}

/* Returns the status of the first stage that failed, or 0. */
static int stop_stages(struct preview_run *r, bool finished, const char **culprit)
{
    int first = 0;

    for (size_t i = ARRAY_LEN(stages); i-- > 0;) {
        int status = 0;

        if (r->pids[i] <= 0)
            continue;
        if (!finished || stages[i].program != PROGRAM_PLANNER)
            kill(r->pids[i], finished ? SIGTERM : SIGKILL);
        while (waitpid(r->pids[i], &status, 0) < 0 && errno == EINTR)
            continue;
        if (status && !first && (finished || !WIFSIGNALED(status) || WTERMSIG(status) != SIGKILL)) {
            first = status;
            *culprit = stages[i].name;
        }
    }
    return first;
}

static void explain(const struct preview_run *r, const char *culprit, int status, struct error *err)
{
    AUTO_FREE char *path = xasprintf("/proc/self/fd/%d", r->log);
    AUTO_FREE char *log = file_read(path, LOG_LIMIT, NULL, err);
    AUTO_FREE char *ending = process_ending(status);
    json_auto_t *lines = tree_split(log, "\n");
    json_t *line;

    TREE_EACH(line, lines) {
        json_auto_t *record = tree_load(json_string_value(line));

        if (tree_is(record, "msg", "cannot start")) {
            error_format(err, ERR_SYSTEM, "%s", text_or(tree_text(record, "error"), ""));
            return;
        }
    }
    error_format(err, ERR_SYSTEM, "the %s ended with %s; --debug shows its log", culprit, ending);
}

json_t *preview_run(const struct options *options, const json_t *order, const char *doing, struct error *err)
{
    CLEANUP(preview_run_end) struct preview_run r = { .order = -1, .log = -1 };
    const char *culprit = "planner";
    bool started =
        prepare(&r, order, err) == 0 && start_stages(&r, options, tree_get(order, "focus") != NULL, err) == 0;
    json_auto_t *findings = started ? await_findings(&r, doing) : NULL;
    int status = stop_stages(&r, findings != NULL, &culprit);

    if (interrupted)
        error_format(err, ERR_SYSTEM, "interrupted");
    else if (started && (status || !findings))
        explain(&r, culprit, status, err);
    return status || interrupted ? NULL : TAKE(findings);
}
