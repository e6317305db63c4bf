/* An AWS credentials file. The seeds' values hold the word "hidden", which no error may repeat. */
#include "executor/credentials.h"
#include "tests/fuzz/world.h"

static bool fits_a_header(const char *value)
{
    return !value || (*value && !strpbrk(value, " \t\r\n"));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    CLEANUP(credentials_free) struct credentials keys = { 0 };
    struct error err = { 0 };

    if (credentials_parse(&keys, (const char *)data, size, &err) < 0) {
        REQUIRE(*err.text && !strstr(err.text, "hidden"));
        return 0;
    }
    REQUIRE(keys.key_id && keys.secret);
    REQUIRE(fits_a_header(keys.key_id) && fits_a_header(keys.secret) && fits_a_header(keys.token));
    AUTO_FREE char *text = xstrndup((const char *)data, size);
    AUTO_FREE char *clean = credentials_scrub(&keys, text);

    REQUIRE(strlen(keys.secret) < 8 || strpbrk(keys.secret, "[]") || strstr("redacted", keys.secret) ||
            !strstr(clean, keys.secret));
    return 0;
}
