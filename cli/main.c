#include "cli/completion/completion.h"
#include "cli/crds.h"
#include "cli/import/import.h"
#include "cli/journal/journal.h"
#include "cli/keys.h"
#include "cli/kinds/kinds.h"
#include "cli/plan/plan.h"
#include "cli/policy.h"
#include "cli/run.h"
#include "cli/switch/switch.h"
#include "common/ipc/stage.h"

#include <errno.h>
#include <stdio.h>

static int complete(int argc, char **argv);

static const struct command commands[] = {
    { "run", "Start the watcher, resolver, planner and executors, and keep them running.", run_main, PROGRAM_RUN },
    { "plan", "Show what trimtab would do in AWS, and do none of it.", plan_main, PROGRAM_PLAN },
    { "import", "Print manifests for resources that an account already has.", import_main, PROGRAM_IMPORT },
    { "switch", "Show what taking over from upstream would do, or move one service over or back.", switch_main,
      PROGRAM_SWITCH },
    { "journal", "Show what trimtab has done in AWS, and what it is waiting for.", journal_main, PROGRAM_JOURNAL,
      journal_subcommands },
    { "crds", "Print the CustomResourceDefinitions, as YAML.", crds_main, PROGRAM_CRDS },
    { "keys", "Make a key pair for executors that join over TCP, or for their planner.", keys_main },
    { "kinds", "Print the reference of every kind and field, as Markdown.", kinds_main, PROGRAM_KINDS },
    { "policy", "Print the IAM policy that the kinds need.", policy_main, PROGRAM_POLICY },
    { "completion", "Print the script that completes trimtab's command line in bash, zsh or fish.", complete, 0,
      completion_shells },
    { 0 },
};

static int complete(int argc, char **argv)
{
    return completion_main(commands, argc, argv);
}

static void print_help(FILE *stream)
{
    fputs("Usage: trimtab COMMAND [FLAG...]\n\n"
          "An AWS provider for Crossplane: it keeps AWS in line with managed resources in Kubernetes.\n\n"
          "Commands:\n",
          stream);
    for (const struct command *command = commands; command->name; command++)
        fprintf(stream, "  %-12s%s\n", command->name, command->summary);
    fputs("\n`trimtab COMMAND --help` describes a command, and `trimtab --version` prints the version.\n", stream);
}

static int dispatch(int argc, char **argv)
{
    if (argc < 1) {
        print_help(stderr);
        return EXIT_CANNOT_START;
    }
    if (text_among(argv[0], "--help -h help")) {
        print_help(stdout);
        return 0;
    }
    if (text_among(argv[0], "--version version")) {
        puts("trimtab " TRIMTAB_VERSION);
        return 0;
    }
    for (const struct command *command = commands; command->name; command++)
        if (text_equal(argv[0], command->name))
            return command->main(argc, argv);
    fprintf(stderr, "trimtab: \"%s\" is not a command%s; see trimtab --help\n", argv[0],
            argv[0][0] == '-' ? ", and flags go after the command" : "");
    return EXIT_CANNOT_START;
}

int main(int argc, char **argv)
{
    int status = dispatch(argc - 1, argv + 1);

    if (fflush(stdout) != 0 || ferror(stdout)) {
        fprintf(stderr, "trimtab: cannot write to standard output: %s\n", strerror(errno));
        return EXIT_FAILURE;
    }
    return status;
}
