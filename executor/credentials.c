#include "executor/credentials.h"

#include "common/text.h"

#include <strings.h>

#define BLANKS " \t"
#define BYTE_ORDER_MARK "\xef\xbb\xbf"
/* Anything shorter is an emulator's placeholder, such as "test", and would match ordinary words. */
enum { SHORTEST_SECRET = 8 };

struct reader {
    struct credentials *keys;
    const char *profile; /* stands in for "default" */
    json_t *settings;    /* if set, takes every setting in place of @keys */
    bool in_section, in_default, seen_default;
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

static char *unquote(char *text)
{
    size_t length = strlen(text);

    if (length < 2 || !strchr("\"'", text[0]) || text[length - 1] != text[0])
        return text;
    text[length - 1] = '\0';
    return trim(text + 1);
}

static void wipe(char **secret)
{
    if (*secret)
        explicit_bzero(*secret, strlen(*secret));
    freep(secret);
}

static int read_section(struct reader *r, char *line, struct error *err)
{
    char *end = strchr(line, ']');

    if (!end)
        return error_set(err, ERR_INVALID, "the section's name lacks its closing ]");
    *end = '\0';
    char *name = trim(line + 1);

    if (strncasecmp(name, "profile ", strlen("profile ")) == 0)
        name = trim(name + strlen("profile "));
    r->in_section = true;
    r->in_default = r->profile ? text_equal(unquote(name), r->profile) : strcasecmp(unquote(name), "default") == 0;
    r->seen_default |= r->in_default;
    return 0;
}

static int store(char **place, const char *name, const char *value, struct error *err)
{
    for (size_t i = strlen(value); i-- > 0;)
        if (value[i] <= ' ' || value[i] > '~' || strchr("\"'", value[i]))
            return error_set(err, ERR_INVALID, "%s holds a space, a stray quote or a character outside ASCII", name);
    if (*place && !text_equal(*place, value))
        return error_set(err, ERR_INVALID, "%s is set a second time, to another value", name);
    if (!*place && *value)
        *place = xstrdup(value);
    return 0;
}

static int read_setting(struct reader *r, char *line, struct error *err)
{
    const struct {
        const char *name;
        char **place;
    } settings[] = {
        { "aws_access_key_id", &r->keys->key_id },
        { "aws_secret_access_key", &r->keys->secret },
        { "aws_session_token", &r->keys->token },
    };
    char *separator = strpbrk(line, "=:");

    if (!separator)
        return error_set(err, ERR_INVALID, "expected NAME = VALUE");
    *separator = '\0';
    for (size_t i = 0; i < ARRAY_LEN(settings); i++)
        if (strcasecmp(trim(line), settings[i].name) == 0)
            return store(settings[i].place, settings[i].name, unquote(trim(separator + 1)), err);
    return 0;
}

static int gather_setting(struct reader *r, char *line, struct error *err)
{
    char *separator = strpbrk(line, "=:");

    if (!separator)
        return error_set(err, ERR_INVALID, "expected NAME = VALUE");
    *separator = '\0';
    AUTO_FREE char *name = text_lower(trim(line));

    if (json_object_set_new(r->settings, name, json_string(unquote(trim(separator + 1)))) < 0)
        return error_set(err, ERR_INVALID, "it is not UTF-8 text");
    return 0;
}

static int read_line(struct reader *r, char *line, struct error *err)
{
    if (*line == '[')
        return read_section(r, line, err);
    if (!*line || !r->in_default)
        return 0;
    return r->settings ? gather_setting(r, line, err) : read_setting(r, line, err);
}

static int check_complete(const struct reader *r, struct error *err)
{
    if (!r->seen_default)
        return error_set(err, ERR_MISSING, "the credentials file has no [default] section: %s",
                         r->in_section ? "no other profile is read"
                                       : "it needs that line, then aws_access_key_id and aws_secret_access_key");
    if (!r->keys->key_id || !r->keys->secret)
        return error_set(err, ERR_MISSING, "the [default] section of the credentials file has no %s",
                         r->keys->key_id ? "aws_secret_access_key" : "aws_access_key_id");
    return 0;
}

static int read_lines(struct reader *r, const char *text, size_t length, struct error *err)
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
        if (read_line(r, uncomment(line), err) < 0)
            return error_wrap(err, "line %zu of the credentials file", number);
    }
    return 0;
}

int credentials_parse(struct credentials *keys, const char *text, size_t length, struct error *err)
{
    struct reader r = { .keys = keys };

    return read_lines(&r, text, length, err) < 0 ? -1 : check_complete(&r, err);
}

int credentials_profile(json_t *settings, const char *profile, const char *text, size_t length, struct error *err)
{
    struct reader r = { .profile = profile, .settings = settings };

    return read_lines(&r, text, length, err) < 0 ? -1 : r.seen_default;
}

int credentials_set(struct credentials *keys, const char *key_id, const char *secret, const char *token,
                    struct error *err)
{
    if (text_empty(key_id) || text_empty(secret))
        return error_set(err, ERR_MISSING, "the %s is missing", text_empty(key_id) ? "access key id" : "secret key");
    if (store(&keys->key_id, "the access key id", key_id, err) < 0 ||
        store(&keys->secret, "the secret key", secret, err) < 0)
        return -1;
    return store(&keys->token, "the session token", text_or(token, ""), err);
}

struct credentials credentials_copy(const struct credentials *keys)
{
    return (struct credentials){ xstrdup(keys->key_id), xstrdup(keys->secret), xstrdup(keys->token) };
}

bool credentials_equal(const struct credentials *a, const struct credentials *b)
{
    return text_equal(a->key_id, b->key_id) && text_equal(a->secret, b->secret) && text_equal(a->token, b->token);
}

void credentials_free(struct credentials *keys)
{
    wipe(&keys->key_id);
    wipe(&keys->secret);
    wipe(&keys->token);
}

static void blot(char **text, const char *secret)
{
    struct buffer out = { 0 };
    const char *rest = *text;

    for (const char *found; (found = strstr(rest, secret)); rest = found + strlen(secret)) {
        buffer_add(&out, rest, (size_t)(found - rest));
        buffer_text(&out, "[redacted]");
    }
    buffer_text(&out, rest);
    wipe(text);
    *text = buffer_take(&out);
}

char *credentials_scrub(const struct credentials *keys, const char *text)
{
    const char *secrets[] = { keys->token, keys->secret, keys->key_id };
    char *clean = xstrdup(text);

    for (size_t i = 0; i < ARRAY_LEN(secrets); i++) {
        if (!secrets[i] || strlen(secrets[i]) < SHORTEST_SECRET)
            continue;
        CLEANUP(wipe) char *encoded = text_url_encode(secrets[i], NULL);

        blot(&clean, secrets[i]);
        blot(&clean, encoded);
    }
    return clean;
}
