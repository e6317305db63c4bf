#include "cli/completion/candidates.h"

#include "cli/shared/terminal.h"
#include "common/schema/registry.h"
#include "common/util/kubeconfig.h"

#include <ctype.h>
#include <stdio.h>
#include <strings.h>

struct line {
    char *const *words;
    size_t count;
    const char *word; /* the last */
    size_t settled;   /* how much of it stays as it is, as in "--kinds=ec2," */
    json_t *flags;    /* of the command, from options_describe */
    json_t *offered;  /* candidates, as keys */
};

/* A name out of a file is left out if it could act on the terminal, or pass for two lines. */
static void offer(const struct line *l, const char *candidate, const char *description)
{
    const char *begun = l->word + l->settled;

    if (strncasecmp(candidate, begun, strlen(begun)) != 0 || json_object_get(l->offered, candidate))
        return;
    AUTO_FREE char *safe = terminal_safe(candidate);

    json_object_set_new(l->offered, candidate, json_true());
    if (text_equal(safe, candidate) && !strpbrk(candidate, "\t\n"))
        printf("%.*s%s%s%s\n", (int)l->settled, l->word, candidate, description ? "\t" : "", text_or(description, ""));
}

/* Takes @list. */
static void offer_all(const struct line *l, json_t *list)
{
    json_auto_t *taken = list;
    json_t *item;

    TREE_EACH(item, taken)
        offer(l, json_string_value(item), NULL);
}

/* The flag that @word is, or that it begins with before an "=". */
static const json_t *flag_in(const struct line *l, const char *word)
{
    AUTO_FREE char *name = xstrndup(word, strcspn(word, "="));
    const json_t *flag = tree_find(l->flags, "name", name);

    return flag ? flag : tree_find(l->flags, "letter", word);
}

/* What the line has given the flag @name so far, or NULL. */
static const char *value_of(const struct line *l, const char *name)
{
    const char *value = NULL;

    for (size_t i = 1; i + 1 < l->count; i++) {
        if (tree_is(flag_in(l, l->words[i]), "name", name))
            value = strchr(l->words[i], '=') ? strchr(l->words[i], '=') + 1 : l->words[i + 1];
    }
    return value;
}

static void offer_contexts(const struct line *l)
{
    const char *given = value_of(l, "--kubeconfig");
    /* The shell has not expanded the line yet. */
    AUTO_FREE char *path =
        text_starts(given, "~/") ? xasprintf("%s%s", text_or(getenv("HOME"), ""), given + 1) : xstrdup(given);
    CLEANUP(kubeconfig_free) struct kubeconfig config = kubeconfig_peek(path);
    const char *name;
    json_t *entry;

    json_object_foreach(kubeconfig_names(&config, "context"), name, entry)
        offer(l, name, NULL);
}

/* A kind comes with its service, since several have the same name, and only once something is typed: there are
 * hundreds. */
static void offer_services(const struct line *l, bool with_kinds)
{
    for (size_t i = 0; i < registry_count(); i++) {
        const struct api_type *type = registry_at(i);
        AUTO_FREE char *service = xstrndup(type->group, strcspn(type->group, "."));
        AUTO_FREE char *kind = xasprintf("%s.%s", type->name, service);

        if (type->role != TYPE_MANAGED || !text_ends(type->group, ".upbound.io"))
            continue;
        offer(l, service, NULL);
        if (with_kinds && l->word[l->settled])
            offer(l, kind, NULL);
    }
}

static void offer_values(struct line *l, const json_t *flag)
{
    const char *form = text_or(tree_text(flag, "value"), "true|false"), *comma = strrchr(l->word, ',');

    if (text_starts(form, "FILE") || text_equal(form, "DIR")) {
        puts(text_equal(form, "DIR") ? "folders" : "files");
        return;
    }
    puts("words");
    if (islower((unsigned char)*form)) {
        offer_all(l, tree_split(form, "|"));
    } else if (tree_is(flag, "name", "--context")) {
        offer_contexts(l);
    } else if (tree_is(flag, "name", "--kinds")) {
        l->settled = comma ? (size_t)(comma + 1 - l->word) : l->settled;
        offer_all(l, tree_split("all default", " "));
        offer_services(l, true);
    } else if (text_equal(form, "KIND") || tree_is(flag, "name", "--service")) {
        offer_services(l, text_equal(form, "KIND"));
    }
}

static void offer_for_command(struct line *l, const struct command *command)
{
    const json_t *before = flag_in(l, l->words[l->count - 2]), *within = flag_in(l, l->word);
    json_t *flag;

    if (tree_get(before, "value") && !strchr(l->words[l->count - 2], '=')) {
        offer_values(l, before);
        return;
    }
    if (within && strchr(l->word, '=')) {
        l->settled = strcspn(l->word, "=") + 1;
        offer_values(l, within);
        return;
    }
    puts("words");
    if (command->subcommands && l->count == 2 && *l->word != '-') {
        offer_all(l, command->subcommands());
        return;
    }
    TREE_EACH(flag, l->flags)
        offer(l, tree_text(flag, "name"), tree_text(flag, "help"));
    offer(l, "--help", "describe this command");
}

void candidates_print(const struct command *commands, char *const *words, size_t count)
{
    const struct command *command = commands;

    while (command->name && !text_equal(command->name, words[0]))
        command++;
    json_auto_t *flags = options_describe(command->program), *offered = json_object();
    struct line l = { words, count, words[count - 1], .flags = flags, .offered = offered };

    if (count > 1 && command->name) {
        offer_for_command(&l, command);
        return;
    }
    puts("words");
    for (command = commands; count == 1 && command->name; command++)
        offer(&l, command->name, command->summary);
    if (count == 1 && *l.word == '-')
        offer_all(&l, tree_split("--help --version", " "));
}
