#include "tests/unit/support.h"

#include <ftw.h>
#include <stdio.h>

json_t *parse(const char *text)
{
    AUTO_FREE char *copy = xstrdup(text);

    for (char *c = copy; c && *c; c++)
        if (*c == '\'')
            *c = '"';
    json_t *value = tree_load(copy);

    if (text && !value)
        fail_msg("malformed JSON in a test: %s", text);
    return value;
}

void assert_json(const json_t *value, const char *want)
{
    json_auto_t *wanted = parse(want);
    AUTO_FREE char *got_text = tree_dump(value);
    AUTO_FREE char *want_text = tree_dump(wanted);

    assert_string_equal(got_text, want_text);
}

void assert_contains(const char *text, const char *part)
{
    if (!text || !strstr(text, part))
        fail_msg("\"%s\" lacks \"%s\"", text_or(text, ""), part);
}

int run_table(const char *name, const void *rows, size_t count, size_t size, void (*test)(void **row))
{
    AUTO_FREE struct CMUnitTest *tests = xalloc(count * sizeof(*tests));

    for (size_t i = 0; i < count; i++) {
        void *row = (char *)rows + (i * size);

        tests[i] = (struct CMUnitTest){ .name = *(const char **)row, .test_func = test, .initial_state = row };
    }
    return _cmocka_run_group_tests(name, tests, count, NULL, NULL);
}

static int remove_entry(const char *path, UNUSED const struct stat *status, UNUSED int type, UNUSED struct FTW *walk)
{
    return remove(path);
}

int remove_folder(const char *folder)
{
    return nftw(folder, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
}
