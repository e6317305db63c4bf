/* words.h - the one spelling in which what an event says is compared with what a resource is called.
 * A word is a hash, so it takes eight bytes and holds nothing of a call's parameters. No word is 0. */
#pragma once
#include "common/util/base.h"

typedef uint64_t word;

/* Longer text is a document, and no name. */
enum { LONGEST_NAME = 2048 };

/* Said by every call but those that only make or tag something. Those change nothing that they do not name outright. */
#define ALTERING_CALL "call:*"

/* 0 for NULL or empty @text. */
word word_of(const char *text);

/* These return new text. */

/* @text in lower case, and without what AWS adds to a name in one place and leaves out in another. */
char *words_spelling(const char *text);
/* The same, and of an ARN or a URL only the last part that is no version. */
char *words_short_name(const char *text);
/* What every call of @action says. */
char *words_call(const char *action);
/* One name for a service, from its name in signatures, in ARNs or in CloudTrail. */
char *words_service(const char *name);

/* Where the parts of the ARN or URL @spelling begin, after its account or host. NULL for any other text. */
const char *words_path(const char *spelling);
