/* text.h - strings, growing buffers and the encodings that several stages need. Returned strings are the caller's. */
#pragma once
#include "common/util/base.h"

/* These take NULL, which equals only NULL and contains nothing. */
bool text_equal(const char *a, const char *b);
bool text_starts(const char *text, const char *prefix);
bool text_ends(const char *text, const char *suffix);
/* Whether @word is one of the space-separated @words. */
bool text_among(const char *word, const char *words);

/* Like text_equal, but NULL equals nothing. */
static inline bool text_is(const char *a, const char *b)
{
    return a && text_equal(a, b);
}

static inline bool text_empty(const char *text)
{
    return !text || !*text;
}

static inline const char *text_or(const char *text, const char *otherwise)
{
    return text && *text ? text : otherwise;
}

char *text_lower(const char *text);
char *text_trim(const char *text);
/* At most @limit bytes of @text as valid UTF-8: each bad byte becomes '?', and a cut ends in "...". */
char *text_valid(const char *text, size_t limit);
/* Percent-encodes all but RFC 3986's unreserved characters and those in @spare, which may be NULL. */
char *text_url_encode(const char *text, const char *spare);
/* @text as one word of a shell's command line, in quotes if it needs them. */
char *text_shell_word(const char *text);
/* @text with "****" for the password of each URL in it. NULL stays NULL. */
char *text_blot(const char *text);
char *text_hex(const void *bytes, size_t length);
/* Twice @bytes random hexadecimal digits; @bytes is at most 32. */
char *text_random(size_t bytes);
char *text_sha256(const void *bytes, size_t length);
char *text_base64(const void *bytes, size_t length);
/* Skips white space. Returns the bytes, with a NUL after them, or NULL if @text is not padded base64. */
char *text_unbase64(const char *text, size_t *length);
/* IEEE CRC-32. */
uint32_t text_crc32(const char *text);

/* Starts as { 0 }. After any addition @data ends in a NUL, which @length does not count. */
struct buffer {
    char *data;
    size_t length, capacity;
};

void buffer_add(struct buffer *b, const void *bytes, size_t length);
void buffer_text(struct buffer *b, const char *text);
PRINTF(2, 3) void buffer_printf(struct buffer *b, const char *format, ...);
/* Hands over the text, never NULL, and leaves @b empty. */
char *buffer_take(struct buffer *b);
/* Wipes the contents, since they may be secret. */
void buffer_free(struct buffer *b);
