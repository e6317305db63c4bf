#include "cli/switch/review.h"
#include "cli/switch/steps.h"
#include "common/util/clock.h"
#include "tests/unit/support.h"

#define NOW "2030-01-01T00:00:00Z"
#define PAUSED(way) "'annotations':{'crossplane.io/paused':'true','trimtab/switch':'" way "'}"
#define NOTICED "'status':{'conditions':[{'type':'Synced','reason':'ReconcilePaused'}]}"
#define HELD(way) "{'metadata':{'name':'p'," PAUSED(way) "}," NOTICED "}"
#define UNNOTICED "{'metadata':{'name':'p'," PAUSED("trimtab") "}}"
#define FREE "{'metadata':{'name':'p'}}"
#define CRD_WITH(owners, category, versions)                                                       \
    "{'metadata':{'name':'topics.sns.aws.upbound.io','uid':'u','ownerReferences':[" owners "]},"   \
    "'spec':{'group':'sns.aws.upbound.io','names':{'kind':'Topic','categories':['" category "']}," \
    "'versions':[" versions "]}}"
#define V1 "{'name':'v1beta1','served':true}"
#define CRD(owners, category) CRD_WITH(owners, category, V1)
#define ITSELF "{'uid':'u','controller':true}"
#define TAKEN CRD(ITSELF, "trimtab-optional")
#define DETACHED CRD(ITSELF, "aws")
#define LOOSE CRD("", "aws")
#define STOPPED "{'metadata':{'name':'d','namespace':'n'},'spec':{'replicas':0}}"
#define BESIDE(manages) \
    "{'holder':'h','version':'" TRIMTAB_VERSION "','kinds':'sns','beside':true,'manages':{" manages "}}"
#define TOPIC "'sns.aws.upbound.io':['Topic']"
#define PLAIN(kinds) "{'holder':'h','kinds':'" kinds "','beside':false}"

/* The Lease is seen, and then again @later with as many renewals. @next is a part of the step's text, or NULL. */
static const struct step_case {
    const char *claim;
    bool back;
    const char *provider, *revision, *mrd, *crd, *deployment, *pod, *presence;
    int64_t renewals, later;
    const char *next;
} steps[] = {
    { "no revision is paused while an upgrade may be under way", false, UNNOTICED, FREE, FREE, LOOSE, STOPPED, "",
      BESIDE(""), .next = "notice the pause" },
    { "no definition is paused while its revision may write over it", false, HELD("trimtab"), UNNOTICED, FREE, LOOSE,
      STOPPED, "", BESIDE(""), .next = "notice the pause" },
    { "a definition that lost its pause gets it again", false, HELD("trimtab"), HELD("trimtab"), FREE, TAKEN, STOPPED,
      "", BESIDE(TOPIC), .next = "Pausing its ManagedResourceDefinitions" },
    { "a CRD keeps no owner but itself", false, HELD("trimtab"), HELD("trimtab"), "", CRD(ITSELF ",{'uid':'m'}", "aws"),
      STOPPED, "", BESIDE(""), .next = "Detaching" },
    { "a Deployment that has not seen its new size may still make a pod", false, HELD("trimtab"), HELD("trimtab"), "",
      DETACHED, "{'metadata':{'generation':2},'status':{'observedGeneration':1}}", "", BESIDE(""),
      .next = "every pod" },
    { "a terminating pod is waited for", false, HELD("trimtab"), HELD("trimtab"), "", DETACHED, STOPPED,
      "{'status':{'phase':'Running'}}", BESIDE(""), .next = "every pod" },
    { "an evicted one is not", false, HELD("trimtab"), HELD("trimtab"), "", DETACHED, STOPPED,
      "{'status':{'phase':'Failed'}}", BESIDE(""), .next = "Offering" },
    { "a CRD that is taken is not yet managed", false, HELD("trimtab"), HELD("trimtab"), "", TAKEN, STOPPED, "",
      BESIDE(""), .next = "to be taken" },
    { "and then all is done", false, HELD("trimtab"), HELD("trimtab"), "", TAKEN, STOPPED, "", BESIDE(TOPIC) },
    { "an offer is withdrawn too", true, HELD("upstream"), HELD("trimtab"), "", CRD("", "trimtab-offered"), STOPPED, "",
      BESIDE(""), .next = "Taking the CRDs" },
    { "upstream stays stopped while trimtab may write", true, HELD("upstream"), HELD("trimtab"), "", LOOSE, STOPPED, "",
      BESIDE(TOPIC), 5, SECOND, "given up" },
    { "or may not have heard", true, HELD("upstream"), HELD("trimtab"), "", LOOSE, STOPPED, "", BESIDE(""), 1, SECOND,
      "given up" },
    { "or is a new leader that has said nothing", true, HELD("upstream"), HELD("trimtab"), "", LOOSE, STOPPED, "",
      "{'holder':'other'}", 5, SECOND, "given up" },
    { "or manages the kind under any CRD", true, HELD("upstream"), HELD("trimtab"), "", LOOSE, STOPPED, "",
      PLAIN("default"), 5, SECOND, "given up" },
    { "it starts once trimtab has let go", true, HELD("upstream"), HELD("trimtab"), "", LOOSE, STOPPED, "", BESIDE(""),
      2, SECOND, "Resuming its revisions" },
    { "or its Lease has run out", true, HELD("upstream"), HELD("trimtab"), "", LOOSE, STOPPED, "", BESIDE(TOPIC), 0,
      31 * SECOND, "Resuming its revisions" },
    { "a group for other kinds holds nothing up", true, HELD("upstream"), HELD("trimtab"), "", LOOSE, STOPPED, "",
      PLAIN("ec2"), 0, SECOND, "Resuming its revisions" },
    { "the Provider keeps its mark until upstream runs", true, HELD("upstream"), FREE, "", LOOSE, STOPPED, "",
      BESIDE(""), .next = "a running pod" },
};

/* @obstacle is a part of the first, or NULL. */
static const struct taker_case {
    const char *claim, *crd, *first, *second;
    int64_t later;
    const char *obstacle;
} takers[] = {
    { "a group beside upstream takes over", LOOSE, BESIDE("") },
    { "whatever another manages", LOOSE, BESIDE(""), PLAIN("ec2") },
    { "but not if two would", LOOSE, BESIDE(""), BESIDE(""), 0, "have both chosen" },
    { "nor one without --beside", LOOSE, PLAIN("sns"), NULL, 0, "without --beside" },
    { "nor one of another version", LOOSE, "{'holder':'h','version':'0','kinds':'sns','beside':true}", NULL, 0,
      "version" },
    { "nor one that has stopped renewing", LOOSE, BESIDE(""), NULL, 11 * SECOND, "No trimtab" },
    { "a CRD with a version that trimtab lacks is not taken", CRD_WITH("", "aws", V1 ",{'name':'v1beta9'}"), BESIDE(""),
      NULL, 0, "No trimtab" },
};

static json_t *list_of(const char *item)
{
    AUTO_FREE char *text = xasprintf("[%s]", item);

    return parse(text);
}

static json_t *lease(const char *name, const char *presence, int64_t version)
{
    json_auto_t *facts = parse(presence);
    AUTO_FREE char *text = tree_dump(facts);

    return json_pack("{s:{s:s, s:o, s:{s:s}}, s:{s:s, s:s, s:i}}", "metadata", "name", name, "resourceVersion",
                     tree_sprintf("%lld", (long long)version), "annotations", "trimtab/presence", text, "spec",
                     "holderIdentity", "h", "renewTime", NOW, "leaseDurationSeconds", 30);
}

static void observe(struct leaders *leaders, const char *first, const char *second, int64_t version, int64_t later)
{
    json_auto_t *leases = json_pack("[o, o*]", lease("a", first, version), second ? lease("b", second, version) : NULL);

    leaders_observe(leaders, leases, later, clock_parse(NOW) + later);
}

static void test_step(void **row)
{
    const struct step_case *c = *row;
    CLEANUP(package_free)
    struct package package = { xstrdup("p"),    xstrdup("sns"),  parse(c->provider),     list_of(c->revision),
                               list_of(c->crd), list_of(c->mrd), list_of(c->deployment), list_of(c->pod) };
    CLEANUP(leaders_free) struct leaders leaders = { 0 };

    observe(&leaders, c->presence, NULL, 1, 0);
    for (int64_t i = 1; i <= c->renewals; i++)
        observe(&leaders, c->presence, NULL, 1 + i, 0);
    observe(&leaders, c->presence, NULL, 1 + c->renewals, c->later);
    CLEANUP(step_free)
    struct step step = c->back ? step_back(&package, &leaders) : step_forward(&package, leaders.items, package.crds);

    assert_int_equal(!step.text, !c->next);
    assert_contains(text_or(step.text, ""), text_or(c->next, ""));
}

static void test_taker(void **row)
{
    const struct taker_case *c = *row;
    CLEANUP(package_free) struct package package = { .crds = list_of(c->crd) };
    CLEANUP(leaders_free) struct leaders leaders = { 0 };
    json_auto_t *obstacles = json_array();

    observe(&leaders, c->first, c->second, 1, c->later);
    assert_int_equal(!review_taker(&package, &leaders, obstacles), !!c->obstacle);
    assert_contains(text_or(tree_text(obstacles, "0"), ""), text_or(c->obstacle, ""));
}

int main(void)
{
    return RUN_TABLE(steps, test_step) + RUN_TABLE(takers, test_taker);
}
