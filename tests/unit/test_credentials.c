#include "executor/credentials.h"
#include "tests/unit/support.h"

#define KEYS "aws_access_key_id = AKID\naws_secret_access_key = hidden/+=\n"

static const struct good_case {
    const char *claim, *text, *token;
} good[] = {
    { "a plain file is read", "[default]\n" KEYS },
    { "a session token is read", "[default]\n" KEYS "aws_session_token=abc==\n", "abc==" },
    { "an empty token is none", "[default]\n" KEYS "aws_session_token =\n" },
    { "a BOM, CRLF and no final newline are accepted",
      "\xef\xbb\xbf[default]\r\naws_access_key_id=AKID\r\naws_secret_access_key=hidden/+=" },
    { "names are in any case", "[DEFAULT]\nAWS_ACCESS_KEY_ID=AKID\nAws_Secret_Access_Key=hidden/+=\n" },
    { "quotes and blanks are dropped",
      " [ default ] \n\taws_access_key_id\t= \"AKID\" \n  aws_secret_access_key: 'hidden/+='\n" },
    { "comments are dropped",
      "# a\n[default] ; b\n;c\naws_access_key_id=AKID # d\naws_secret_access_key=hidden/+=\t; e\n" },
    { "a comment mark inside a value stays", "[default]\n" KEYS "aws_session_token=a#b;c\n", "a#b;c" },
    { "other profiles and settings are passed over",
      "[a]\naws_session_token=x\njunk\n[profile default]\nregion=r\n" KEYS "[b]\naws_access_key_id=OTHER\n" },
};

static void test_good(void **row)
{
    const struct good_case *c = *row;
    CLEANUP(credentials_free) struct credentials keys = { 0 };
    struct error err;

    assert_int_equal(credentials_parse(&keys, c->text, strlen(c->text), &err), 0);
    assert_string_equal(keys.key_id, "AKID");
    assert_string_equal(keys.secret, "hidden/+=");
    assert_true(text_equal(keys.token, c->token));
}

static const struct bad_case {
    const char *claim, *text, *want;
    size_t length;
} bad[] = {
    { "an empty file has no section", "", "no [default] section" },
    { "keys need a section", KEYS, "no [default] section" },
    { "another profile is no substitute", "[prod]\n" KEYS, "no other profile" },
    { "a missing id is named", "[default]\naws_secret_access_key=hidden\n", "no aws_access_key_id" },
    { "an empty secret is named", "[default]\naws_access_key_id=a\naws_secret_access_key=", "no aws_secret_access" },
    { "a wrapped line is named by number", "[default]\r\naws_access_key_id=a\r\nhidden\r\n", "line 3 " },
    { "an open bracket is named", "\n[hidden\n", "line 2 " },
    { "a stray quote is refused", "[default]\naws_secret_access_key=\"hidden\n", "stray quote" },
    { "two values for one key are refused", "[default]\n" KEYS "aws_access_key_id=hidden\n", "second time" },
    { "UTF-16 is named", "\xff\xfe[\0d\0", "UTF-16", 6 },
};

static void test_bad(void **row)
{
    const struct bad_case *c = *row;
    CLEANUP(credentials_free) struct credentials keys = { 0 };
    struct error err;

    assert_int_equal(credentials_parse(&keys, c->text, c->length ? c->length : strlen(c->text), &err), -1);
    assert_contains(err.text, c->want);
    assert_null(strstr(err.text, "hidden"));
}

static const struct scrub_case {
    const char *claim, *text, *want;
} scrubs[] = {
    { "every copy of a key is blotted out", "long/token secret-key long/token", "[redacted] [redacted] [redacted]" },
    { "so is a percent-encoded one", "t=long%2Ftoken&", "t=[redacted]&" },
    { "a placeholder key spares ordinary words", "the latest", "the latest" },
};

static void test_scrub(void **row)
{
    const struct scrub_case *c = *row;
    AUTO_FREE char *clean = credentials_scrub(&(struct credentials){ "test", "secret-key", "long/token" }, c->text);

    assert_string_equal(clean, c->want);
}

int main(void)
{
    return RUN_TABLE(good, test_good) + RUN_TABLE(bad, test_bad) + RUN_TABLE(scrubs, test_scrub);
}
