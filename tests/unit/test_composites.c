/* Which live object each resource of a `crossplane render` is, and which are deleted. */
#include "cli/plan/composites.h"
#include "common/schema/object.h"
#include "common/schema/registry.h"
#include "tests/unit/support.h"

#include <stdio.h>
#include <sys/mman.h>
#include <unistd.h>

/* An object is "Kind" and then any of these, each as key=value: name, ns, uid, as (its name in the Composition), of
 * (its controller, as Kind/name/uid), root and claim (its labels), and deleting. Objects are parted by semicolons.
 * XNet, XOther and XPart are cluster-scoped composites, App is a namespaced one, and Net is a claim. */
#define SHOP "XNet name=shop; "
#define VPC "VPC as=vpc of=XNet/shop/ root=shop"
#define LIVE_VPC "VPC name=shop-1 as=vpc of=XNet/shop/u root=shop"
#define LIVE_SUBNET "Subnet name=shop-2 as=a of=XNet/shop/u root=shop"
#define CLAIMED "VPC name=shop-x-1 as=vpc of=XNet/shop-x/u root=shop-x claim=team/shop"
#define NESTED \
    "XPart name=shop-p uid=p as=part of=XNet/shop/u root=shop; Subnet name=shop-3 as=a of=XPart/shop-p/p root=shop"
/* The first digits of the SHA-256 of "fakevpc". */
#define HASHED "shop-1d264c72e83e"

/* @want has "Kind/name<controller's UID" for what is applied, "-Kind/name" for a delete, and "!name" for what is not
 * evaluated. @words are in a problem or a note. */
static const struct row {
    const char *claim, *render, *live, *want, *words;
    bool forbidden; /* to list composites */
} rows[] = {
    { "a resource is the live one with its name in the Composition", SHOP VPC, LIVE_VPC, "VPC/shop-1<u" },
    { "a new composite's resources share a controller", SHOP VPC "; Subnet as=a/b of=XNet/shop/", "",
      "VPC/shop-(new:vpc)<planned Subnet/shop-(new:a%2Fb)<planned" },
    { "a kind that is no longer rendered is deleted", SHOP VPC, LIVE_VPC ";" LIVE_SUBNET, "VPC/shop-1<u -Subnet/shop-2",
      "--observed-resources" },
    { "a composite alone deletes nothing", SHOP, LIVE_VPC, "" },
    { "nor do resources without their composite", VPC, LIVE_VPC ";" LIVE_SUBNET, "VPC/shop-1<u", "is not shown" },
    { "nor does an export of a part", SHOP "VPC name=shop-1 uid=v as=vpc of=XNet/shop/u", LIVE_VPC ";" LIVE_SUBNET,
      "VPC/shop-1<" },
    { "another provider's resource shows that a composite is rendered", SHOP "Thing as=thing of=XNet/shop/", LIVE_VPC,
      "-VPC/shop-1" },
    { "a namesake of another kind is left alone", SHOP VPC,
      "VPC name=o-1 as=vpc of=XOther/shop/o root=shop; Subnet name=o-2 as=a of=XOther/shop/o root=shop",
      "VPC/shop-(new:vpc)<planned" },
    { "two new namesakes do not collide", VPC "; VPC as=vpc of=XOther/shop/", "",
      "VPC/shop-(new:vpc)<planned VPC/shop-(new:vpc,2)<planned" },
    { "a namesake in another namespace is left alone", "App name=shop ns=a; VPC.m ns=a as=vpc of=App/shop/",
      "VPC.m ns=b name=b-1 as=vpc of=App/shop/b; VPC.m ns=a name=a-1 as=vpc of=App/shop/a;"
      "VPC.m ns=b name=b-2 as=old of=App/shop/b",
      "VPC/a/a-1<a" },
    { "a namespaced composite that names no namespace is in the usual one", "App name=shop; VPC.m as=vpc of=App/shop/",
      "VPC.m ns=b name=b-1 as=vpc of=App/shop/b", "VPC/usual/shop-(new:vpc)<planned" },
    { "a cluster-scoped composite reaches every namespace", SHOP "VPC.m as=vpc of=XNet/shop/",
      "VPC.m ns=a name=a-1 as=vpc of=XNet/shop/u; VPC.m ns=b name=b-1 as=old of=XNet/shop/u",
      "VPC/a/a-1<u -VPC/b/b-1" },
    { "a namespaced composite has no cluster-scoped resources", "App name=shop ns=a; VPC ns=a as=vpc of=App/shop/", "",
      "!a/shop", "cluster-scoped" },
    { "a live name outlasts a rendered one", SHOP VPC " name=other", LIVE_VPC, "VPC/shop-1<u" },
    { "a new resource keeps the name that it is given", SHOP VPC " name=given", "", "VPC/given<planned" },
    { "but not one that is made from a made-up UID", SHOP "VPC as=vpc of=XNet/shop/fake name=" HASHED, "",
      "VPC/shop-(new:vpc)<planned" },
    { "a name made from the real UID is the real name", SHOP "VPC as=vpc of=XNet/shop/fake name=" HASHED,
      "VPC name=old as=old of=XNet/shop/fake", "VPC/" HASHED "<fake -VPC/old" },
    { "another composite's object is not taken by its name", SHOP VPC " name=o-1", "VPC name=o-1 as=vpc of=XOther/x/o",
      "!o-1", "controlled by XOther" },
    { "a new name in the Composition deletes the object", SHOP "VPC name=shop-1 as=network of=XNet/shop/", LIVE_VPC,
      "-VPC/shop-1 !shop-1", "keep the old name" },
    { "a change of kind deletes nothing", SHOP "Subnet as=vpc of=XNet/shop/", LIVE_VPC, "Subnet/shop-1<u", "forgets" },
    { "a claim's composite is found by the claim", "XNet name=shop-y; VPC as=vpc of=XNet/shop-y/ claim=team/shop",
      "VPC name=elsewhere as=vpc of=XNet/shop-z/z root=shop-z claim=other/shop;" CLAIMED, "VPC/shop-x-1<u",
      "named shop-x" },
    { "or by its own name", "XNet name=shop-x; VPC as=vpc of=XNet/shop-x/", CLAIMED, "VPC/shop-x-1<u" },
    { "the claim's name alone is not taken for a new composite", SHOP VPC, CLAIMED, "!shop", "named shop-x" },
    { "a claim does not take a composite that is not its own", SHOP VPC " claim=team/shop", LIVE_VPC, "!shop",
      "not that claim's" },
    { "a claim is not rendered itself", "Net name=shop ns=team; VPC as=vpc of=Net/shop/", CLAIMED, "!team/shop",
      "this is a claim" },
    { "two composites of one name are a doubt", SHOP VPC, LIVE_VPC "; Subnet name=s as=a of=XNet/shop/earlier", "!shop",
      "either of two" },
    { "unless one is going", SHOP VPC, LIVE_VPC "; Subnet name=s as=a of=XNet/shop/earlier deleting=yes",
      "VPC/shop-1<u" },
    { "two objects in one place are a doubt", SHOP VPC, LIVE_VPC "; VPC name=twin as=vpc of=XNet/shop/u",
      "!shop-(new:vpc)", "shop-1 or twin" },
    { "that an observed name settles", SHOP VPC " name=twin", LIVE_VPC "; VPC name=twin as=vpc of=XNet/shop/u",
      "VPC/twin<u" },
    { "an object that has lost its controller is a doubt", SHOP VPC, "VPC name=shop-1 as=vpc root=shop",
      "!shop-(new:vpc)", "no controller" },
    { "two different renders are a doubt", SHOP VPC ";" VPC " name=given", "", "!shop", "rendered twice" },
    { "a nested composite that is still rendered keeps its resources", SHOP VPC "; XPart as=part of=XNet/shop/",
      LIVE_VPC ";" NESTED, "VPC/shop-1<u" },
    { "one that is not takes them along, at any depth", SHOP VPC,
      NESTED "; XPart name=shop-q uid=q as=inner of=XOther/shop/o root=shop; VPC name=deep as=vpc of=XPart/shop-q/q "
             "root=shop; XOther name=shop uid=o as=middle of=XNet/shop/u root=shop",
      "VPC/shop-(new:vpc)<u -Subnet/shop-3 -VPC/deep" },
    { "without the right to look, that is said", SHOP VPC, LIVE_VPC ";" NESTED, "VPC/shop-1<u !shop", "forbidden",
      true },
    { "the right is not needed otherwise", SHOP VPC, LIVE_VPC, "VPC/shop-1<u", NULL, true },
    { "a nested composite's render is placed by the outer one",
      "Subnet as=a of=XPart/made-up/ root=shop;" SHOP "XPart name=made-up as=part of=XNet/shop/ root=shop", NESTED,
      "Subnet/shop-3<p" },
    { "without that it needs its live name", "XPart name=made-up; Subnet as=a of=XPart/made-up/ root=shop", NESTED,
      "!made-up", "named shop-p" },
};

static const char *api_of(const char *kind)
{
    if (text_ends(kind, ".m"))
        return "ec2.aws.m.upbound.io/v1beta1";
    return text_among(kind, "VPC Subnet") ? "ec2.aws.upbound.io/v1beta1" : "example.org/v1";
}

static void set_mark(json_t *metadata, const char *key, const char *value)
{
    json_auto_t *parts = tree_split(value, "/");
    json_t *labels = tree_get(metadata, "labels");

    if (text_equal(key, "as"))
        tree_put(metadata, "annotations", json_pack("{s:s}", "crossplane.io/composition-resource-name", value));
    else if (text_equal(key, "of"))
        tree_put(metadata, "ownerReferences",
                 json_pack("[{s:s, s:s, s:s, s:s, s:b}]", "apiVersion", "example.org/v1", "kind", tree_text(parts, "0"),
                           "name", tree_text(parts, "1"), "uid", text_or(tree_text(parts, "2"), ""), "controller", 1));
    else if (text_equal(key, "root"))
        json_object_set_new(labels, "crossplane.io/composite", json_string(value));
    else if (text_equal(key, "claim"))
        json_object_update_new(labels, json_pack("{s:s, s:s}", "crossplane.io/claim-namespace", tree_text(parts, "0"),
                                                 "crossplane.io/claim-name", tree_text(parts, "1")));
    else
        tree_put_text(metadata,
                      text_equal(key, "ns")         ? "namespace"
                      : text_equal(key, "deleting") ? "deletionTimestamp"
                                                    : key,
                      value);
}

static json_t *objects_of(const char *text)
{
    json_auto_t *descriptions = tree_split(text, ";");
    json_t *objects = json_array(), *description;

    TREE_EACH(description, descriptions) {
        json_auto_t *words = tree_split(json_string_value(description), " =");
        const char *kind = tree_text(words, "0");
        json_t *object = json_pack("{s:s, s:s%, s:{s:{}}, s:{s:{s:s}}}", "apiVersion", api_of(kind), "kind", kind,
                                   strcspn(kind, "."), "metadata", "labels", "spec", "forProvider", "region", "r");

        for (size_t i = 1; i < json_array_size(words); i += 2)
            set_mark(tree_get(object, "metadata"), json_string_value(json_array_get(words, i)),
                     json_string_value(json_array_get(words, i + 1)));
        json_array_append_new(objects, object);
    }
    return objects;
}

/* Like the planner's, it has composites only of the kinds that it is asked for. */
static json_t *survey(const void *context, json_t *question, struct error *err)
{
    const struct row *row = context;
    json_auto_t *live = objects_of(row->live);
    json_auto_t *found = parse("{'objects':[], 'categories':{'Net.example.org':['claim']}, 'namespaced':{"
                               "'XNet.example.org':false, 'App.example.org':true, 'Net.example.org':true}}");
    json_t *object;

    if (row->forbidden && tree_count(tree_get(question, "kinds"))) {
        error_format(err, ERR_SYSTEM, "forbidden");
        return NULL;
    }
    TREE_EACH(object, live) {
        const char *api = tree_text(object, "apiVersion");
        AUTO_FREE char *id = xasprintf("%s.%.*s", tree_text(object, "kind"), (int)strcspn(api, "/"), api);

        tree_put_text(object, "kind", id);
        if (registry_find(id) || tree_find(tree_get(question, "kinds"), "", id))
            json_array_append(tree_get(found, "objects"), object);
    }
    return TAKE(found);
}

static struct manifests read_render(const char *text)
{
    json_auto_t *list = json_pack("{s:s, s:s, s:o}", "apiVersion", "v1", "kind", "List", "items", objects_of(text));
    int file = memfd_create("render", 0);
    AUTO_FREE char *path = xasprintf("/proc/self/fd/%d", file);

    assert_int_equal(json_dumpfd(list, file, 0), 0);
    struct manifests manifests = manifests_read(&(struct words){ { path }, 1 }, "usual");

    close(file);
    return manifests;
}

static char *describe(const struct manifests *manifests)
{
    CLEANUP(buffer_free) struct buffer text = { 0 };
    json_t *entry;

    TREE_EACH(entry, manifests->managed) {
        const char *kind = tree_text(entry, "kind"), *name = tree_text(entry, "name");
        const json_t *object = json_object_get(json_object_get(manifests->objects, kind), name);
        const char *uid = text_or(object_controller(object), "");

        buffer_printf(&text, " %s%.*s/%s", object_deleting(object) ? "-" : "", (int)strcspn(kind, "."), kind, name);
        if (!object_deleting(object))
            buffer_printf(&text, "<%.*s", (int)strcspn(uid, " "), uid);
    }
    TREE_EACH(entry, manifests->unmatched)
        buffer_printf(&text, " !%s", tree_text(entry, "name"));
    return text_trim(text_or(text.data, ""));
}

static void test_row(void **state)
{
    const struct row *row = *state;
    CLEANUP(manifests_free) struct manifests manifests = read_render(row->render);
    json_auto_t *said = json_array();
    struct error err;

    assert_json(manifests.problems, "[]");
    assert_int_equal(composites_resolve(&manifests, "usual", survey, row, said, &err), 0);
    json_array_extend(said, manifests.unmatched);
    AUTO_FREE char *outcome = describe(&manifests), *words = tree_dump(said);

    assert_string_equal(outcome, row->want);
    assert_contains(words, text_or(row->words, ""));
}

int main(void)
{
    base_init();
    return RUN_TABLE(rows, test_row);
}
