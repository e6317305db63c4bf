#include "common/base.h"

#include <errno.h>
#include <stdio.h>
#include <sys/random.h>

static void *present(void *memory)
{
    if (!memory) {
        fputs("trimtab: out of memory\n", stderr);
        abort();
    }
    return memory;
}

static void *json_alloc(size_t size)
{
    return present(malloc(size ? size : 1));
}

void base_init(void)
{
    json_set_alloc_funcs(json_alloc, free);
}

void *xalloc(size_t size)
{
    return present(calloc(1, size ? size : 1));
}

void *xrealloc(void *memory, size_t count, size_t size)
{
    return present(reallocarray(memory, count ? count : 1, size));
}

char *xstrdup(const char *text)
{
    return text ? present(strdup(text)) : NULL;
}

char *xstrndup(const char *text, size_t length)
{
    return present(strndup(text, length));
}

char *xvasprintf(const char *format, va_list arguments)
{
    char *text = NULL;

    return present(vasprintf(&text, format, arguments) < 0 ? NULL : text);
}

char *xasprintf(const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    char *text = xvasprintf(format, arguments);
    va_end(arguments);
    return text;
}

void random_fill(void *bytes, size_t length)
{
    for (size_t done = 0; done < length;) {
        ssize_t got = getrandom((char *)bytes + done, length - done, 0);

        if (got < 0 && errno != EINTR) {
            perror("trimtab: getrandom");
            abort();
        }
        done += got > 0 ? (size_t)got : 0;
    }
}

int64_t random_below(int64_t bound)
{
    uint64_t value = 0;

    random_fill(&value, sizeof(value));
    return bound > 0 ? (int64_t)(value % (uint64_t)bound) : 0;
}

int64_t backoff(int64_t first, int64_t limit, int64_t failures)
{
    while (failures-- > 0 && first < limit)
        first *= 2;
    return min64(first, limit);
}

int64_t jitter(int64_t delay)
{
    return delay - random_below(delay / 2);
}
