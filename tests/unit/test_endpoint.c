#include "executor/protocol/endpoint.h"
#include "tests/unit/support.h"

#define EC2 "'service':{'name':'ec2'},'region':'eu-west-1'"
#define S3 "'service':{'name':'s3'},'region':'eu-west-1'"
#define GLOBAL(name, region) "'service':{'name':'" name "','global':true},'region':'" region "'"
#define OVERRIDE(fields) ",'account':{'endpoint':{" fields "}}"
#define STATIC(url, more) OVERRIDE("'url':{'type':'Static','static':'" url "'}" more)
#define FIPS ",'variant':{'fips':true}"
#define DYNAMIC OVERRIDE("'url':{'type':'Dynamic','dynamic':{'protocol':'https','host':'aws.test'}}")

/* @want is the URL, the signing region and the signing name, or a part of the error. */
struct endpoint_case {
    const char *claim, *call, *want;
};

static const struct endpoint_case good[] = {
    { "a service is reached in its region", EC2, "https://ec2.eu-west-1.amazonaws.com eu-west-1 ec2" },
    { "China has its own domain", "'service':{'name':'ecr'},'region':'cn-north-1'",
      "https://api.ecr.cn-north-1.amazonaws.com.cn cn-north-1 ecr" },
    { "IAM is signed for its home", GLOBAL("iam", "eu-west-1"), "https://iam.amazonaws.com us-east-1 iam" },
    { "IAM needs no region", GLOBAL("iam", ""), "https://iam.amazonaws.com us-east-1 iam" },
    { "IAM in China", GLOBAL("iam", "cn-northwest-1"), "https://iam.cn-north-1.amazonaws.com.cn cn-north-1 iam" },
    { "Route 53 in China", GLOBAL("route53", "cn-north-1"), "https://route53.amazonaws.com.cn cn-northwest-1 route53" },
    { "with no region the partition's id picks the home",
      GLOBAL("iam", "") OVERRIDE("'url':{'type':'Auto'},'partitionId':'aws-us-gov'"),
      "https://iam.us-gov.amazonaws.com us-gov-west-1 iam" },
    { "a bucket leads a FIPS host too", S3 FIPS ",'bucket':'logs'",
      "https://logs.s3-fips.eu-west-1.amazonaws.com eu-west-1 s3" },
    { "an override is taken as it is", EC2 FIPS STATIC("http://a.test", ""), "http://a.test eu-west-1 ec2" },
    { "a static URL keeps its port and path", EC2 STATIC("http://aws.test:4566/a/", ""),
      "http://aws.test:4566/a eu-west-1 ec2" },
    { "a default port is dropped", EC2 STATIC("https://aws.test:443", ""), "https://aws.test eu-west-1 ec2" },
    { "a listed service is redirected", EC2 STATIC("http://a.test", ",'services':['s3','ec2']"),
      "http://a.test eu-west-1 ec2" },
    { "an unlisted one is not", EC2 STATIC("http://a.test", ",'services':['s3'],'signingRegion':'x'"),
      "https://ec2.eu-west-1.amazonaws.com eu-west-1 ec2" },
    { "STS always is", "'service':{'name':'sts'},'region':'r'" STATIC("http://a.test", ",'services':['s3']"),
      "http://a.test r sts" },
    { "the signing scope can be set", EC2 STATIC("http://a.test", ",'signingRegion':'x','signingName':'y'"),
      "http://a.test x y" },
    { "a dynamic URL has the service and region", EC2 DYNAMIC, "https://ec2.eu-west-1.aws.test eu-west-1 ec2" },
    { "a global one has no region", GLOBAL("iam", "") DYNAMIC, "https://iam.aws.test us-east-1 iam" },
    { "a bucket goes into the host", S3 ",'bucket':'logs'", "https://logs.s3.eu-west-1.amazonaws.com eu-west-1 s3" },
    { "a directory bucket is managed in its region", S3 ",'bucket':'a--euw1-az1--x-s3'",
      "https://s3express-control.eu-west-1.amazonaws.com/a--euw1-az1--x-s3 eu-west-1 s3express" },
    { "its objects are in its zone", S3 ",'bucket':'a--b--euw1-az1--x-s3','action':'DeleteObjects'" FIPS,
      "https://a--b--euw1-az1--x-s3.s3express-fips-euw1-az1.eu-west-1.amazonaws.com eu-west-1 s3express" },
    { "its tags are in its region, with no account in the host",
      "'service':{'name':'s3control'},'region':'us-west-2','hostPrefix':'123','path':'/arn%3Aaws%3As3express%3Ar'",
      "https://s3express-control.us-west-2.amazonaws.com us-west-2 s3express" },
    { "one with dots goes into the path", S3 ",'bucket':'a.b'", "https://s3.eu-west-1.amazonaws.com/a.b eu-west-1 s3" },
    { "path style can be asked for", S3 ",'bucket':'logs','account':{'pathStyle':true}",
      "https://s3.eu-west-1.amazonaws.com/logs eu-west-1 s3" },
    { "an IPv4 address takes no labels", S3 ",'bucket':'logs','hostPrefix':'1'" STATIC("http://127.0.0.1:9", ""),
      "http://127.0.0.1:9/logs eu-west-1 s3" },
    { "nor does an IPv6 address", S3 ",'bucket':'logs'" STATIC("http://[::1]:9", ""),
      "http://[::1]:9/logs eu-west-1 s3" },
    { "nor an immutable host", S3 ",'bucket':'logs'" STATIC("http://a.test", ",'hostnameImmutable':true"),
      "http://a.test/logs eu-west-1 s3" },
    { "an account id leads the host",
      "'service':{'name':'s3control','signing':'s3'},'region':'us-west-2','hostPrefix':'123'",
      "https://123.s3-control.us-west-2.amazonaws.com us-west-2 s3" },
};

static const struct endpoint_case bad[] = {
    { "a region cannot change the host", "'service':{'name':'ec2'},'region':'a.test/'", "not the name of a region" },
    { "a regional service needs a region", "'service':{'name':'ec2'}", "not the name of a region" },
    { "a variant that AWS lacks is not replaced by another", "'service':{'name':'s3'},'region':'cn-north-1'" FIPS,
      "s3 has no FIPS endpoint in cn-north-1" },
    { "a service that the table lacks fails against an emulator too",
      "'service':{'name':'new'},'region':'r'" STATIC("http://a.test", ""), "scripts/endpoints.py" },
    { "a prefix cannot change the host", EC2 ",'hostPrefix':'a.test/'", "part of a host name" },
    { "a bucket cannot climb the path", S3 ",'bucket':'..'", "not the name of a bucket" },
    { "a directory bucket must name its zone", S3 ",'bucket':'a--x-s3','path':'/key'",
      "\"a--x-s3\" is not the name of a directory bucket" },
    { "a URL needs a scheme", EC2 STATIC("localhost:4566", ""), "endpoint.url.static" },
    { "only HTTP is spoken", EC2 STATIC("ftp://a.test", ""), "endpoint.url.static" },
    { "a URL holds no password", EC2 STATIC("http://me:pw@a.test", ""), "no user name" },
    { "a dynamic URL needs its parts", EC2 OVERRIDE("'url':{'type':'Dynamic'}"), "endpoint.url.dynamic" },
    { "the type is checked", EC2 OVERRIDE("'url':{'type':'static'}"), "Static, Dynamic or Auto" },
    { "Auto needs a partition", EC2 OVERRIDE("'url':{'type':'Auto'}"), "needs endpoint.partitionId" },
    { "the partition must hold the region", EC2 STATIC("http://a.test", ",'partitionId':'aws-cn'"), "partition aws" },
    { "another signing method is named", EC2 STATIC("http://a.test", ",'signingMethod':'v2'"), "\"v2\"" },
    { "a signing region is one label", EC2 STATIC("http://a.test", ",'signingRegion':'a/b'"), "signingRegion" },
};

static int resolve(struct endpoint *e, const struct endpoint_case *c, struct error *err)
{
    AUTO_FREE char *text = xasprintf("{%s}", c->call);
    json_auto_t *call = parse(text);

    return endpoint_resolve(e, call, err);
}

static void test_good(void **row)
{
    const struct endpoint_case *c = *row;
    CLEANUP(endpoint_free) struct endpoint e = { 0 };
    struct error err;

    assert_int_equal(resolve(&e, c, &err), 0);
    AUTO_FREE char *got = xasprintf("%s://%s%s %s %s", e.scheme, e.host, e.path, e.signing_region, e.signing_name);

    assert_string_equal(got, c->want);
}

static void test_bad(void **row)
{
    const struct endpoint_case *c = *row;
    CLEANUP(endpoint_free) struct endpoint e = { 0 };
    struct error err;

    assert_int_equal(resolve(&e, c, &err), -1);
    assert_contains(err.text, c->want);
}

int main(void)
{
    return RUN_TABLE(good, test_good) + RUN_TABLE(bad, test_bad);
}
