#include "planner/changes/event.h"

#include "common/util/span.h"
#include "common/util/text.h"
#include "common/util/tree.h"

/* CloudTrail's own limit is 256 KB of text. The size is as span.h counts it. */
enum { LARGEST_EVENT = 1024 * 1024, DEEPEST_EVENT = 64, MOST_WORDS = 16384, MOST_PARTS = 12, LONGEST_PRINCIPAL = 512 };

struct gathering {
    struct event *event;
    const char *service; /* NULL if the call may be about any */
    size_t capacity;
};

static void add_word(struct gathering *g, const char *text)
{
    struct event *event = g->event;

    if (text_empty(text) || event->count == MOST_WORDS)
        return;
    if (event->count == g->capacity) {
        g->capacity = g->capacity ? 2 * g->capacity : 64;
        event->words = xrealloc(event->words, g->capacity, sizeof(word));
    }
    event->words[event->count++] = word_of(text);
}

static bool is_of_another_service(const struct gathering *g, const char *spelling)
{
    if (!g->service || !text_starts(spelling, "arn:"))
        return false;
    AUTO_FREE char *service = words_service(strchr(spelling + strlen("arn:"), ':') + 1);

    return !text_equal(service, g->service);
}

/* An ARN or a URL also says each of its parts, and each of its tails, since a name may have slashes. The last part of
 * another service's ARN would pass for the name of a resource of this one. */
static void add_text(struct gathering *g, const char *text)
{
    AUTO_FREE char *spelling = words_spelling(text);
    const char *rest = words_path(spelling);

    add_word(g, spelling);
    if (!rest || is_of_another_service(g, spelling))
        return;
    for (int i = 0; *rest && i < MOST_PARTS; i++) {
        AUTO_FREE char *part = xstrndup(rest, strcspn(rest, ":/"));

        add_word(g, rest);
        add_word(g, part);
        rest += strlen(part);
        rest += strspn(rest, ":/");
    }
}

/* People write what they like in tags and descriptions, and that is often another resource's name. */
static bool is_free_text(const char *outer, const char *key, const json_t *value)
{
    return json_is_string(value) &&
           (strcasecmp(outer, "tags") == 0 || strcasecmp(key, "value") == 0 || strcasecmp(key, "description") == 0);
}

static void add_values(struct gathering *g, const char *name, json_t *value)
{
    const char *key;
    size_t index;
    json_t *child;

    json_object_foreach(value, key, child)
        if (!is_free_text(name, key, child))
            add_values(g, key, child);
    json_array_foreach(value, index, child)
        add_values(g, "", child);
    if (json_is_string(value) && json_string_length(value) <= LONGEST_NAME)
        add_text(g, json_string_value(value));
    if (json_is_number(value)) {
        AUTO_FREE char *digits = xasprintf("%.16g", json_number_value(value));

        add_word(g, digits);
    }
}

static void add_action(struct gathering *g, const char *action)
{
    AUTO_FREE char *call = words_call(action);

    add_word(g, call);
    if (!text_starts(action, "Create") && !text_starts(action, "Run") && !strstr(action, "Tag") &&
        !text_starts(action, "Untag"))
        add_word(g, ALTERING_CALL);
}

static int compare_words(const void *a, const void *b)
{
    word first = *(const word *)a, second = *(const word *)b;

    return (first > second) - (first < second);
}

static void put_in_order(struct event *event)
{
    size_t kept = 0;

    qsort(event->words, event->count, sizeof(word), compare_words);
    for (size_t i = 0; i < event->count; i++)
        if (!kept || event->words[i] != event->words[kept - 1])
            event->words[kept++] = event->words[i];
    event->count = kept;
}

/* An event that is forwarded to another bus keeps the account and the region that it came from. The tagging API acts
 * on the resources of any service. */
static void read_change(struct event *event, json_t *envelope, json_t *detail)
{
    AUTO_FREE char *service = words_service(tree_text(detail, "eventSource"));
    struct gathering g = { event, text_equal(service, "tagging") ? NULL : service };
    const json_t *caller = tree_get(detail, "userIdentity");
    const char *principal =
        text_or(tree_text(caller, "arn"), text_or(tree_text(caller, "invokedBy"), tree_text(caller, "accountId")));

    event->place = (struct place){
        .service = word_of(g.service),
        .account = word_of(text_or(tree_text(detail, "recipientAccountId"), tree_text(envelope, "account"))),
        .region = word_of(text_or(tree_text(detail, "awsRegion"), tree_text(envelope, "region"))),
    };
    event->id = word_of(text_or(tree_text(detail, "eventID"), tree_text(envelope, "id")));
    event->request = word_of(tree_text(detail, "requestID"));
    event->from_trimtab = strstr(text_or(tree_text(detail, "userAgent"), ""), "trimtab/") != NULL;
    event->principal = text_empty(principal) ? NULL : text_valid(principal, LONGEST_PRINCIPAL);
    add_action(&g, tree_text(detail, "eventName"));
    add_values(&g, "", tree_get(envelope, "resources"));
    add_values(&g, "", tree_get(detail, "resources"));
    add_values(&g, "", tree_get(detail, "requestParameters"));
    add_values(&g, "", tree_get(detail, "responseElements"));
    add_values(&g, "", tree_get(detail, "serviceEventDetails"));
    add_values(&g, "", tree_get(detail, "additionalEventData.sub")); /* Cognito hides a user's name */
    put_in_order(event);
}

static bool is_from_cloudtrail(struct span whole)
{
    struct span type = span_member(whole, "detail-type");
    json_auto_t *text = span_opens(type, '"') ? span_load(type) : NULL;

    return text_ends(json_string_value(text), " via CloudTrail");
}

static enum event_sort sort_of(const json_t *detail)
{
    if (text_empty(tree_text(detail, "eventSource")) || text_empty(tree_text(detail, "eventName")))
        return EVENT_UNREADABLE;
    if (tree_true(detail, "readOnly") || !text_empty(tree_text(detail, "errorCode")))
        return EVENT_NO_CHANGE;
    return EVENT_CHANGE;
}

void event_read(struct event *event, const char *text, size_t length)
{
    struct span whole = span_of(text, length);

    *event = (struct event){ .sort = EVENT_FOREIGN };
    if (!span_opens(whole, '{') || !is_from_cloudtrail(whole))
        return;
    json_auto_t *envelope = whole.size <= LARGEST_EVENT && whole.depth <= DEEPEST_EVENT
                                ? json_loadb(whole.text, whole.length, JSON_ALLOW_NUL | JSON_DECODE_INT_AS_REAL, NULL)
                                : NULL;

    event->sort = sort_of(tree_get(envelope, "detail"));
    if (event->sort == EVENT_CHANGE)
        read_change(event, envelope, tree_get(envelope, "detail"));
}

void event_free(struct event *event)
{
    free(TAKE(event->principal));
    free(TAKE(event->words));
    event->count = 0;
}

bool event_says(const struct event *event, word wanted)
{
    return event->count && bsearch(&wanted, event->words, event->count, sizeof(word), compare_words);
}
