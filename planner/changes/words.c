#include "planner/changes/words.h"

#include "common/util/text.h"

#include <ctype.h>
#include <curl/curl.h>

#define DIGITS "0123456789"

/* FNV-1a. */
word word_of(const char *text)
{
    word hash = UINT64_C(14695981039346656037);

    if (text_empty(text))
        return 0;
    for (const unsigned char *c = (const unsigned char *)text; *c; c++)
        hash = (hash ^ *c) * UINT64_C(1099511628211);
    return hash ? hash : 1;
}

/* CloudTrail keeps the escapes of a parameter that was part of a URL's path. */
static char *unescaped(const char *text)
{
    char *plain = strchr(text, '%') ? curl_easy_unescape(NULL, text, 0, NULL) : NULL;
    char *lower = text_lower(plain ? plain : text);

    curl_free(plain);
    return lower;
}

char *words_spelling(const char *text)
{
    static const char *const openings[] = { "/", "hostedzone/", "delegationset/", "alias/", "*", "\\052" };
    static const char *const endings[] = { ":*", ".", "/" };
    AUTO_FREE char *lower = unescaped(text);
    char *rest = lower;

    for (size_t i = 0; i < ARRAY_LEN(openings); i++)
        if (text_starts(rest, openings[i]))
            rest += strlen(openings[i]);
    for (size_t i = 0; i < ARRAY_LEN(endings); i++)
        if (text_ends(rest, endings[i]))
            rest[strlen(rest) - strlen(endings[i])] = '\0';
    return xstrdup(rest);
}

const char *words_path(const char *spelling)
{
    bool arn = text_starts(spelling, "arn:");
    const char *at = spelling;

    if (!arn && !text_starts(spelling, "https://") && !text_starts(spelling, "http://"))
        return NULL;
    for (int i = 0; at && i < (arn ? 5 : 3); i++) {
        at = strchr(at, arn ? ':' : '/');
        at = at ? at + 1 : NULL;
    }
    return at;
}

char *words_short_name(const char *text)
{
    AUTO_FREE char *spelling = words_spelling(text);
    const char *path = words_path(spelling);
    char *version = strrchr(spelling, ':');

    if (!path)
        return TAKE(spelling);
    if (version > path && strspn(version + 1, DIGITS) == strlen(version + 1) &&
        strcspn(path, ":/") < (size_t)(version - path))
        *version = '\0';
    while (strpbrk(path, ":/"))
        path = strpbrk(path, ":/") + 1;
    return xstrdup(path);
}

/* Lambda's and CloudFront's events end in the API's date, as "UpdateFunctionCode20150331v2". */
char *words_call(const char *action)
{
    const char *date = strstr(action, "20");

    return xasprintf("call:%.*s",
                     (int)(date && isdigit((unsigned char)date[2]) ? (size_t)(date - action) : strlen(action)), action);
}

char *words_service(const char *name)
{
    static const struct {
        const char *other, *usual;
    } synonyms[] = {
        { "amazonmq", "mq" },
        { "application-autoscaling", "autoscaling" },
        { "cloudwatch", "monitoring" },
        { "s3express", "s3" },
    };
    char *first = xstrndup(name, strcspn(name, ".:"));

    for (size_t i = 0; i < ARRAY_LEN(synonyms); i++) {
        if (text_equal(first, synonyms[i].other)) {
            free(first);
            return xstrdup(synonyms[i].usual);
        }
    }
    return first;
}
