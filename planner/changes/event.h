/* event.h - reads a queue's message as a CloudTrail event that EventBridge has delivered. The text is a stranger's, and
 * time and memory are bounded whatever it holds. Pure. */
#pragma once
#include "planner/changes/words.h"

enum event_sort {
    EVENT_CHANGE,
    EVENT_NO_CHANGE,  /* a call that only read, or that failed */
    EVENT_UNREADABLE, /* CloudTrail's, but malformed or over a limit */
    EVENT_FOREIGN,    /* not CloudTrail's, so it may be meant for somebody else */
};

/* Where a call was made, or a resource is. A member that is 0 stands for any. */
struct place {
    word service, account, region;
};

/* Only an EVENT_CHANGE has more than its @sort. */
struct event {
    enum event_sort sort;
    struct place place;
    word id, request;  /* CloudTrail's for the event, and the service's for the call; 0 if it has none */
    bool from_trimtab; /* so its user agent says, which any caller can choose */
    char *principal;   /* the caller's ARN, or else its service or account; may be NULL */
    word *words;       /* all that the call said, in order and each once */
    size_t count;
};

void event_read(struct event *event, const char *text, size_t length);
void event_free(struct event *event);
bool event_says(const struct event *event, word wanted);
