/* Rules compare by meaning: WAF fills in defaults, and gives lists in an order of its own. */
#include "kinds/wafv2/hooks.h"
#include "kinds/wafv2/wafv2.h"

/* What WAF reports for an optional member that a rule leaves out. */
static const struct {
    const char *within, *member, *value;
} defaults[] = {
    { "RateBasedStatement", "EvaluationWindowSec", "300" },
    { "SqliMatchStatement", "SensitivityLevel", "LOW" },
    { "Body JsonBody", "OversizeHandling", "CONTINUE" },
    { "UriFragment", "FallbackBehavior", "NO_MATCH" },
    { "AWSManagedRulesBotControlRuleSet", "EnableMachineLearning", "true" },
    { "AWSManagedRulesATPRuleSet AWSManagedRulesACFPRuleSet", "EnableRegexInPath", "false" },
    { "AWSManagedRulesAntiDDoSRuleSet", "SensitivityToBlock", "LOW" },
    { "Challenge", "Sensitivity", "HIGH" },
};

bool wafv2_is_shields(const json_t *rule)
{
    return text_starts(tree_text(rule, "Name"), "ShieldMitigationRuleGroup_");
}

static bool is_default(const char *within, const char *member, const json_t *value)
{
    for (size_t i = 0; i < ARRAY_LEN(defaults); i++) {
        if (!text_equal(member, defaults[i].member) || !text_among(within, defaults[i].within))
            continue;
        AUTO_FREE char *text = tree_plain(value);

        return text_equal(text, defaults[i].value);
    }
    return json_is_array(value) && !json_array_size(value);
}

/* No list's order means anything, since rules and transformations have priorities. So a list becomes an object with a
 * key for each item. @name is that of the member that holds @value. */
static json_t *meaning_of(const char *name, json_t *value)
{
    if (!json_is_object(value) && !json_is_array(value))
        return json_incref(value);
    json_t *meaning = json_object(), *inner;
    const char *member;
    size_t index;

    json_array_foreach(value, index, inner) {
        json_auto_t *item = meaning_of(name, inner);
        AUTO_FREE char *text = tree_dump(item);
        AUTO_FREE char *digest = text_sha256(text, strlen(text));

        if (name || !wafv2_is_shields(inner))
            json_object_set_new(meaning, digest, json_true());
    }
    json_object_foreach(value, member, inner) {
        bool caseless = text_equal(member, "Name") && text_among(name, "SingleHeader SingleQueryArgument");

        if (!is_default(name, member, inner))
            json_object_set_new(meaning, member, caseless ? normal_lower(inner) : meaning_of(member, inner));
    }
    return meaning;
}

json_t *wafv2_normal_rules(json_t *value)
{
    json_auto_t *rules = normal_json(value);

    return meaning_of(NULL, rules);
}

bool wafv2_rules_agree(json_t *a, json_t *b)
{
    json_auto_t *first = meaning_of(NULL, a), *second = meaning_of(NULL, b);

    return tree_equal(first, second) || (tree_is_zero(first) && tree_is_zero(second));
}
