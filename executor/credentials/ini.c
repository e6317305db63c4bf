#include "executor/credentials/ini.h"

#include "common/util/text.h"
#include "common/util/tree.h"

#include <strings.h>

#define BLANKS " \t"
#define BYTE_ORDER_MARK "\xef\xbb\xbf"
#define NO_BREAK_SPACE "\xc2\xa0"
#define COMMAND "credential_process"
#define IDENTIFYING \
    "aws_access_key_id aws_secret_access_key aws_session_token aws_security_token role_arn source_profile external_id"
enum { LONGEST_COMMAND = 8192 };

struct reader {
    json_t *settings;
    const char *type, *name; /* of the section to read; a profile has no @type */
    bool lone;
    bool in_section, in_wanted, found;
    char *last;        /* the setting before this line, in the same section */
    size_t last_depth; /* its indentation */
    bool nesting;      /* it has no value, so lines that are indented further are its parts */
};

static char *trim(char *text)
{
    text += strspn(text, BLANKS);
    for (size_t length = strlen(text); length > 0 && strchr(BLANKS, text[length - 1]); length--)
        text[length - 1] = '\0';
    return text;
}

/* A comment starts a line or follows a blank, so a key may hold these marks. */
static char *uncomment(char *line)
{
    for (char *mark = line; (mark = strpbrk(mark, "#;")); mark++) {
        if (mark == line || strchr(BLANKS, mark[-1])) {
            *mark = '\0';
            break;
        }
    }
    return trim(line);
}

/* In a command line, such a mark may also stand within quotes. */
static char *uncomment_command(char *line)
{
    char quote = '\0';

    for (char *c = line; *c; c++) {
        if (*c == '\\' && quote != '\'' && c[1]) {
            c++;
        } else if (quote || strchr("\"'", *c)) {
            quote = (char)(!quote ? *c : *c == quote ? '\0' : quote);
        } else if (strchr("#;", *c) && (c == line || strchr(BLANKS, c[-1]))) {
            *c = '\0';
            break;
        }
    }
    return trim(line);
}

/* What follows @word and a blank at the start of @text, or NULL. */
static char *after_word(char *text, const char *word)
{
    size_t length = strlen(word);

    return strncasecmp(text, word, length) == 0 && strspn(text + length, BLANKS) ? trim(text + length) : NULL;
}

static char *unquote(char *text)
{
    size_t length = strlen(text);

    if (length < 2 || !strchr("\"'", text[0]) || text[length - 1] != text[0])
        return text;
    text[length - 1] = '\0';
    return trim(text + 1);
}

static int read_section(struct reader *r, char *line, struct error *err)
{
    char *end = strchr(line, ']');

    if (!end)
        return error_set(err, ERR_INVALID, "the section's name lacks its closing ]");
    *end = '\0';
    char *title = trim(line + 1), *typed = after_word(title, text_or(r->type, "profile"));
    const char *name = unquote(typed ? typed : title);

    r->in_wanted =
        (typed || !r->type) && text_equal(r->lone && strcasecmp(name, "default") == 0 ? "default" : name, r->name);
    r->in_section = true;
    r->found |= r->in_wanted;
    r->nesting = false;
    free(TAKE(r->last));
    return 0;
}

static int store(struct reader *r, const char *name, const char *value, struct error *err)
{
    if (!*value)
        json_object_del(r->settings, name);
    else if (json_object_set_new(r->settings, name, json_string(value)) < 0)
        return error_set(err, ERR_INVALID, "it is not UTF-8 text");
    return 0;
}

/* @whole is @line before any comment was taken off it. */
static int read_setting(struct reader *r, char *line, char *whole, size_t depth, struct error *err)
{
    char *separator = strpbrk(line, "=:");

    if (!separator)
        return r->in_section ? error_set(err, ERR_INVALID, "expected NAME = VALUE") : 0;
    *separator = '\0';
    free(r->last);
    r->last = text_lower(trim(line));
    const char *value =
        text_equal(r->last, COMMAND) ? uncomment_command(strpbrk(whole, "=:") + 1) : unquote(trim(separator + 1));
    const char *earlier = json_string_value(json_object_get(r->settings, r->last));
    bool identifying = text_among(r->last, IDENTIFYING);

    r->found |= identifying;
    r->nesting = !*value && !identifying;
    r->last_depth = depth;
    if (r->lone && identifying && earlier && !text_equal(earlier, value))
        return error_set(err, ERR_INVALID, "%s is set a second time, to another value", r->last);
    return store(r, r->last, value, err);
}

static int read_nested(struct reader *r, char *line, struct error *err)
{
    char *separator = strchr(line, '=');

    if (!r->type || !separator)
        return 0;
    *separator = '\0';
    AUTO_FREE char *name = xasprintf("%s.%s", r->last, trim(line));

    return store(r, name, unquote(trim(separator + 1)), err);
}

static bool is_setting(const char *line)
{
    size_t length = strspn(line, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_");

    return length && line[length + strspn(line + length, BLANKS)] == '=';
}

/* The AWS CLI lets a value go on in lines that are indented further. Only a command line is long enough for that. */
static int continue_command(struct reader *r, char *whole, struct error *err)
{
    const char *head = tree_text(r->settings, COMMAND);
    AUTO_FREE char *joined = xasprintf("%s%s%s", text_or(head, ""), head ? " " : "", uncomment_command(whole));

    if (strlen(joined) > LONGEST_COMMAND)
        return error_set(err, ERR_INVALID, COMMAND " is longer than the limit of %d bytes", LONGEST_COMMAND);
    return store(r, COMMAND, joined, err);
}

static int read_line(struct reader *r, char *line, struct error *err)
{
    for (char *space = line; (space = strstr(space, NO_BREAK_SPACE));)
        memset(space, ' ', strlen(NO_BREAK_SPACE));
    CLEANUP(buffer_free) struct buffer whole = { 0 };
    size_t depth = strspn(line, BLANKS);
    bool deeper = r->last && depth > r->last_depth;

    if (r->in_wanted)
        buffer_text(&whole, line);
    line = uncomment(line);
    if (*line == '[')
        return read_section(r, line, err);
    if (!*line || !r->in_wanted)
        return 0;
    if (deeper && text_equal(r->last, COMMAND) && !is_setting(line))
        return continue_command(r, whole.data, err);
    return deeper && r->nesting ? read_nested(r, line, err) : read_setting(r, line, whole.data, depth, err);
}

static int read_text(struct reader *r, const char *text, size_t length, struct error *err)
{
    CLEANUP(buffer_free) struct buffer copy = { 0 };

    buffer_add(&copy, text, length);
    if (strlen(copy.data) != length)
        return error_set(err, ERR_INVALID, "the credentials file is not UTF-8 text: save it as UTF-8, not UTF-16");
    char *next = copy.data + (text_starts(copy.data, BYTE_ORDER_MARK) ? strlen(BYTE_ORDER_MARK) : 0);

    for (size_t number = 1; *next; number++) {
        char *line = next, *end = line + strcspn(line, "\r\n");

        next = end + (*end != '\0') + text_starts(end, "\r\n");
        *end = '\0';
        if (read_line(r, line, err) < 0)
            return error_wrap(err, "line %zu of the credentials file", number);
    }
    return r->found;
}

static void reader_free(struct reader *r)
{
    free(r->last);
}

int ini_read_profile(json_t *settings, const char *profile, const char *text, size_t length, bool lone,
                     struct error *err)
{
    CLEANUP(reader_free)
    struct reader r = { settings, NULL, profile, lone, .in_wanted = lone && text_equal(profile, "default") };

    return read_text(&r, text, length, err);
}

int ini_read_section(json_t *settings, const char *type, const char *name, const char *text, size_t length,
                     struct error *err)
{
    CLEANUP(reader_free) struct reader r = { settings, type, name };

    return read_text(&r, text, length, err);
}
