#include "common/util/text.h"

#include <ctype.h>
#include <limits.h>
#include <openssl/evp.h>
#include <openssl/sha.h>

bool text_equal(const char *a, const char *b)
{
    return a && b ? strcmp(a, b) == 0 : a == b;
}

bool text_starts(const char *text, const char *prefix)
{
    return text && prefix && strncmp(text, prefix, strlen(prefix)) == 0;
}

bool text_ends(const char *text, const char *suffix)
{
    return text && suffix && strlen(text) >= strlen(suffix) && text_equal(text + strlen(text) - strlen(suffix), suffix);
}

bool text_among(const char *word, const char *words)
{
    if (text_empty(word))
        return false;
    while (words && *words) {
        size_t length = strcspn(words, " ");

        if (length == strlen(word) && memcmp(word, words, length) == 0)
            return true;
        words += length + (words[length] != '\0');
    }
    return false;
}

char *text_lower(const char *text)
{
    char *copy = xstrdup(text);

    for (char *c = copy; c && *c; c++)
        *c = (char)tolower((unsigned char)*c);
    return copy;
}

char *text_trim(const char *text)
{
    if (!text)
        return NULL;
    text += strspn(text, " \t\r\n");
    size_t length = strlen(text);

    while (length > 0 && strchr(" \t\r\n", text[length - 1]))
        length--;
    return xstrndup(text, length);
}

/* The length of the UTF-8 sequence at @c, or 0 if it is malformed. */
static size_t sequence_length(const unsigned char *c)
{
    if (*c < 0x80)
        return 1;
    if (*c < 0xc2 || *c > 0xf4)
        return 0;
    size_t length = 2 + (size_t)(*c >= 0xe0) + (size_t)(*c >= 0xf0);

    for (size_t i = 1; i < length; i++)
        if ((c[i] & 0xc0) != 0x80)
            return 0;
    bool overlong = (*c == 0xe0 && c[1] < 0xa0) || (*c == 0xf0 && c[1] < 0x90);
    bool outside = (*c == 0xed && c[1] > 0x9f) || (*c == 0xf4 && c[1] > 0x8f);

    return overlong || outside ? 0 : length;
}

char *text_valid(const char *text, size_t limit)
{
    struct buffer out = { 0 };

    while (*text) {
        size_t length = sequence_length((const unsigned char *)text);
        size_t step = length ? length : 1;

        if (out.length + step > limit) {
            buffer_text(&out, "...");
            break;
        }
        buffer_add(&out, length ? text : "?", step);
        text += step;
    }
    return buffer_take(&out);
}

char *text_url_encode(const char *text, const char *spare)
{
    struct buffer out = { 0 };

    for (; *text; text++) {
        if (isalnum((unsigned char)*text) || strchr("-._~", *text) || (spare && strchr(spare, *text)))
            buffer_add(&out, text, 1);
        else
            buffer_printf(&out, "%%%02X", (unsigned char)*text);
    }
    return buffer_take(&out);
}

char *text_shell_word(const char *text)
{
    AUTO_FREE char *encoded = text_url_encode(text, "/:@+,");
    struct buffer word = { 0 };

    if (*text && *text != '~' && text_equal(encoded, text))
        return TAKE(encoded);
    buffer_text(&word, "'");
    for (const char *c = text; *c; c++)
        buffer_add(&word, *c == '\'' ? "'\\''" : c, *c == '\'' ? strlen("'\\''") : 1);
    buffer_text(&word, "'");
    return buffer_take(&word);
}

char *text_hex(const void *bytes, size_t length)
{
    static const char digits[] = "0123456789abcdef";
    const unsigned char *in = bytes;
    char *out = xalloc((length * 2) + 1);

    for (size_t i = 0; i < length; i++) {
        out[i * 2] = digits[in[i] >> 4];
        out[(i * 2) + 1] = digits[in[i] & 15];
    }
    return out;
}

char *text_random(size_t bytes)
{
    unsigned char raw[32] = { 0 };

    random_fill(raw, sizeof(raw));
    return text_hex(raw, bytes < sizeof(raw) ? bytes : sizeof(raw));
}

char *text_sha256(const void *bytes, size_t length)
{
    unsigned char digest[SHA256_DIGEST_LENGTH];

    if (!SHA256(bytes, length, digest))
        abort();
    return text_hex(digest, sizeof(digest));
}

char *text_base64(const void *bytes, size_t length)
{
    if (length > INT_MAX / 2)
        abort();
    char *out = xalloc((((length + 2) / 3) * 4) + 1);

    EVP_EncodeBlock((unsigned char *)out, bytes, (int)length);
    return out;
}

char *text_unbase64(const char *text, size_t *length)
{
    CLEANUP(buffer_free) struct buffer compact = { 0 };

    buffer_text(&compact, "");
    for (; *text; text++)
        if (!isspace((unsigned char)*text))
            buffer_add(&compact, text, 1);
    size_t padding = strspn(compact.data + strcspn(compact.data, "="), "=");

    if (compact.length % 4 || compact.length > INT_MAX || padding > 2 ||
        strcspn(compact.data, "=") + padding != compact.length || strchr(compact.data, '-'))
        return NULL;
    AUTO_FREE char *out = xalloc(compact.length + 1);
    int decoded = EVP_DecodeBlock((unsigned char *)out, (unsigned char *)compact.data, (int)compact.length);

    if (decoded < (int)padding)
        return NULL;
    out[(size_t)decoded - padding] = '\0';
    if (length)
        *length = (size_t)decoded - padding;
    return TAKE(out);
}

uint32_t text_crc32(const char *text)
{
    uint32_t crc = UINT32_MAX;

    for (; *text; text++) {
        crc ^= (unsigned char)*text;
        for (int bit = 0; bit < 8; bit++)
            crc = (crc >> 1) ^ (crc & 1 ? 0xedb88320U : 0);
    }
    return ~crc;
}

void buffer_add(struct buffer *b, const void *bytes, size_t length)
{
    if (!b->data || b->length + length >= b->capacity) {
        b->capacity = (b->length + length + 32) * 2;
        b->data = xrealloc(b->data, b->capacity, 1);
    }
    if (length)
        memcpy(b->data + b->length, bytes, length);
    b->length += length;
    b->data[b->length] = '\0';
}

void buffer_text(struct buffer *b, const char *text)
{
    buffer_add(b, text, strlen(text));
}

void buffer_printf(struct buffer *b, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    AUTO_FREE char *text = xvasprintf(format, arguments);
    va_end(arguments);
    buffer_text(b, text);
}

char *buffer_take(struct buffer *b)
{
    char *text = b->data ? b->data : xalloc(1);

    *b = (struct buffer){ 0 };
    return text;
}

void buffer_free(struct buffer *b)
{
    if (b->data)
        explicit_bzero(b->data, b->length);
    free(b->data);
    *b = (struct buffer){ 0 };
}

/* The length of the password at @start, or 0 if what follows the colon is a port. A password that was not
 * percent-encoded may hold a slash, so it reaches to the last '@' of the word. */
static size_t password_length(const char *start, const char *end)
{
    size_t digits = strspn(start, "0123456789");
    const char *slash = memchr(start, '/', (size_t)(end - start));
    const char *at = memrchr(start, '@', (size_t)((slash ? slash : end) - start));

    if (!at && start + digits != slash)
        at = memrchr(start, '@', (size_t)(end - start));
    return at ? (size_t)(at - start) : 0;
}

char *text_blot(const char *text)
{
    CLEANUP(buffer_free) struct buffer out = { 0 };

    if (!text)
        return NULL;
    for (const char *mark; (mark = strstr(text, "://"));) {
        const char *user = mark + strlen("://"), *end = user + strcspn(user, " \t\r\n\"");
        const char *colon = user + strcspn(user, ":/ \t\r\n\"");
        size_t length = *colon == ':' ? password_length(colon + 1, end) : 0;
        const char *kept = length ? colon + 1 : end;

        buffer_add(&out, text, (size_t)(kept - text));
        buffer_text(&out, length ? "****" : "");
        text = kept + length;
    }
    buffer_text(&out, text);
    return buffer_take(&out);
}
