/* What the profiles of a person's own shared files lead to. Nothing is run or sent. */
#include "common/util/file.h"
#include "executor/credentials/origin.h"
#include "executor/credentials/profile.h"
#include "tests/unit/support.h"

#include <unistd.h>

#define ROLE "sso_account_id = 1\nsso_role_name = r\n"
#define PORTAL "sso_start_url = https://corp.example/start\nsso_region = eu-west-1\n"
#define SESSION "[default]\nsso_session = corp\n" ROLE
#define CORP "[sso-session corp]\n" PORTAL
#define SERVICES \
    "[services local]\nec2 =\n  endpoint_url = http://ec2.test\nsso_oidc =\n  endpoint_url = http://oidc.test\n"
#define PROCESS "[default]\ncredential_process = "

/* The origin has @want at @path; or with no @path, the error holds @want. */
static const struct sign_in_case {
    const char *claim, *config, *path, *want, *variable, *value;
} cases[] = {
    { "a command keeps its quotes", PROCESS "\"/a b/c\" \"d\"\n", "signIn.process", "'\\\"/a b/c\\\" \\\"d\\\"'" },
    { "a comment after a command is not run", PROCESS "a \"b ; c\" \\\" ; d\n", "signIn.process",
      "'a \\\"b ; c\\\" \\\\\\\"'" },
    { "a command may go on in further lines", PROCESS "a\r\n  --b=c\r\n  region = r\r\n", "signIn.process",
      "'a --b=c'" },
    { "a command may begin on the next line", PROCESS "\n  a b\n", "signIn.process", "'a b'" },
    { "keys come before a sign-in", PROCESS "a\naws_access_key_id=k\naws_secret_access_key=s\n", "signIn", NULL },
    { "single sign-on comes before a command", SESSION "credential_process = a\n" CORP, "signIn.sso.role", "'r'" },
    { "but not without a role", PROCESS "a\nsso_session = corp\n", "signIn.process", "'a'" },
    { "a role beside a command is assumed with its keys", PROCESS "a\nrole_arn = r\n", "roles", "[{'roleARN':'r'}]" },
    { "a profile that signs in may be its own source", PROCESS "a\nrole_arn = r\nsource_profile = default\n",
      "signIn.process", "'a'" },
    { "a session's token is found by its name", SESSION CORP, "signIn.sso.cache",
      "'./.aws/sso/cache/ee0bfd2552fbd840c02cc48b6e823320543c450f.json'" },
    { "a session's name may be quoted", "[default]\nsso_session = a b\n" ROLE "[sso-session  'a b']\n" PORTAL,
      "signIn.sso.region", "'eu-west-1'" },
    { "a profile is no session", SESSION "[corp]\n" PORTAL "[profile corp]\n", NULL, "no section [sso-session corp]" },
    { "a missing setting is named", "[default]\n" PORTAL "sso_account_id = 1\n", NULL, "needs sso_role_name" },
    { "a profile may not contradict its session", SESSION "sso_region = us-east-1\n" CORP, NULL, "sso_region differs" },
    { "advice can be pasted", "[profile a b]\n" ROLE PORTAL, "signIn.advice",
      "'run `aws sso login --profile \\u0027a b\\u0027`'", "AWS_PROFILE", "a b" },
    { "the older variable names a profile too", PROCESS "a\n[profile b]\ncredential_process = b\n", "signIn.process",
      "'b'", "AWS_DEFAULT_PROFILE", "b" },
    { "the ProviderConfig's endpoint is not the portal's", SESSION CORP, "signIn.sso.endpoints", "{}" },
    { "a services section comes before the profile's endpoint",
      SESSION "services = local\nendpoint_url = http://all.test\n" CORP SERVICES, "signIn.sso.endpoints",
      "{'sso':'http://all.test','sso-oidc':'http://oidc.test'}" },
    { "a variable comes before both", SESSION "services = local\n" CORP SERVICES, "signIn.sso.endpoints",
      "{'sso':'http://v.test','sso-oidc':'http://v.test'}", "AWS_ENDPOINT_URL", "http://v.test" },
    { "endpoints can be turned off", SESSION "ignore_configured_endpoint_urls = true\n" CORP, "signIn.sso.endpoints",
      "{}", "AWS_ENDPOINT_URL_SSO", "http://v.test" },
    { "a bad endpoint names its variable", SESSION CORP, NULL, "AWS_ENDPOINT_URL_SSO,", "AWS_ENDPOINT_URL_SSO", "v" },
    { "a second factor is left to the AWS CLI", "[default]\nrole_arn = r\nmfa_serial = m\nsource_profile = a\n", NULL,
      "aws configure export-credentials --profile default" },
};

static void test_sign_in(void **row)
{
    const struct sign_in_case *c = *row;
    json_auto_t *account = parse("{'defaultChain':{},'endpoint':{'url':{'type':'Static','static':'http://p.test'}}}");
    struct error err = { 0 };

    assert_int_equal(file_replace("config", c->config, &err), 0);
    if (c->variable)
        setenv(c->variable, c->value, 1);
    json_auto_t *origin = origin_find(account, &err);

    if (c->variable)
        unsetenv(c->variable);
    if (c->path) {
        assert_string_equal(err.text, "");
        assert_json(tree_get(origin, c->path), c->want);
    } else {
        assert_contains(err.text, c->want);
    }
}

/* Each would work if it were the person's own default profile. */
static const struct lone_case {
    const char *claim, *account;
} lone[] = {
    { "a Secret runs no program", "{'credentials':'[default]\\ncredential_process = a'}" },
    { "nor does its source_profile",
      "{'credentials':'[default]\\nrole_arn = r\\nsource_profile = a\\n[a]\\ncredential_process = a'}" },
    { "nor does the person's own file, if a ProviderConfig names it", "{'credentialsFile':'config'}" },
    { "nor does a variable", "{'credentialsVariable':'LONE'}" },
};

static void test_lone(void **row)
{
    const struct lone_case *c = *row;
    json_auto_t *account = parse(c->account);
    struct error err = { 0 };

    assert_int_equal(file_replace("config", PROCESS "a\n", &err), 0);
    setenv("LONE", PROCESS "a\n", 1);
    assert_null(origin_find(account, &err));
    assert_contains(err.text, "credential_process is not supported here");
}

int main(void)
{
    char folder[] = "/tmp/trimtab-sign-in-XXXXXX";

    if (!mkdtemp(folder) || chdir(folder) < 0)
        return 1;
    clearenv();
    setenv("HOME", ".", 1);
    setenv("AWS_CONFIG_FILE", "config", 1);
    setenv("AWS_EC2_METADATA_DISABLED", "true", 1);
    profile_set_personal(true);
    int failures = RUN_TABLE(cases, test_sign_in) + RUN_TABLE(lone, test_lone);

    return remove_folder(folder) < 0 ? 1 : failures;
}
