#include "tests/unit/support.h"

static char *valid_in_4(const char *text)
{
    return text_valid(text, 4);
}

static char *url_path(const char *text)
{
    return text_url_encode(text, "/");
}

static char *base64(const char *text)
{
    return text_base64(text, strlen(text));
}

static char *unbase64(const char *text)
{
    return text_unbase64(text, NULL);
}

static char *sha256(const char *text)
{
    return text_sha256(text, strlen(text));
}

static char *crc32(const char *text)
{
    return xasprintf("%08x", text_crc32(text));
}

static const struct conversion {
    const char *claim;
    char *(*convert)(const char *text);
    const char *text, *want;
} conversions[] = {
    { "trimming keeps inner space", text_trim, "\t a b\r\n", "a b" },
    { "trimming may leave nothing", text_trim, " \n", "" },
    { "a URL's password is blotted out", text_blot, "to https://u:p@ss@h/a@b failed",
      "to https://u:****@h/a@b failed" },
    { "so is one with a slash", text_blot, "\"x://u:a/b@h\" y://v:1@i", "\"x://u:****@h\" y://v:****@i" },
    { "a port is no password", text_blot, "https://h:8443/a@b https://u@h", "https://h:8443/a@b https://u@h" },
    { "only ASCII is lowered", text_lower, "A\xc3\x89", "a\xc3\x89" },
    { "valid UTF-8 passes", valid_in_4, "\xf0\x9f\x98\x80", "\xf0\x9f\x98\x80" },
    { "a cut falls between characters", valid_in_4, "abc\xc3\xa9", "abc..." },
    { "a surrogate is invalid", valid_in_4, "\xed\xa0\x80", "???" },
    { "so is an overlong form", valid_in_4, "\xe0\x80\x80", "???" },
    { "and an unfinished one", valid_in_4, "a\xe2\x82", "a??" },
    { "percent-encoding spares what it is told to", url_path, "a/~ +\xc3\xa9", "a/~%20%2B%C3%A9" },
    { "base64 is padded", base64, "a", "YQ==" },
    { "base64 may be wrapped", unbase64, "YWJj\r\nZA==\n", "abcd" },
    { "base64 may be empty", unbase64, "", "" },
    { "base64 needs its padding", unbase64, "YQ", NULL },
    { "padding comes last", unbase64, "YQ==YQ==", NULL },
    { "other characters are refused", unbase64, "YW_j", NULL },
    { "SHA-256 gives the standard digest", sha256, "abc",
      "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad" },
    { "CRC-32 gives the standard check value", crc32, "123456789", "cbf43926" },
};

static void test_conversion(void **row)
{
    const struct conversion *c = *row;
    AUTO_FREE char *got = c->convert(c->text);

    assert_string_equal(got ? got : "(refused)", c->want ? c->want : "(refused)");
}

static const struct comparison {
    const char *claim;
    bool (*compare)(const char *a, const char *b);
    const char *a, *b;
    bool want;
} comparisons[] = {
    { "NULL equals NULL", text_equal, NULL, NULL, true },
    { "NULL is not the empty text", text_equal, NULL, "", false },
    { "NULL starts with nothing", text_starts, NULL, "", false },
    { "a suffix is found", text_ends, "abc", "bc", true },
    { "a suffix cannot be longer", text_ends, "c", "bc", false },
    { "the last word counts", text_among, "c", "a bc c", true },
    { "part of a word does not", text_among, "b", "ab bc", false },
};

static void test_comparison(void **row)
{
    const struct comparison *c = *row;

    assert_int_equal(c->compare(c->a, c->b), c->want);
}

int main(void)
{
    return RUN_TABLE(conversions, test_conversion) + RUN_TABLE(comparisons, test_comparison);
}
