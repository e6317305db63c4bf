from oracle.terraform import Terraform

SCOPED = "{id}/{name}/{scope}"


def rules_json(arguments: dict) -> None:
    arguments["rules_json"] = arguments.pop("rule_json")


KINDS = {
    "IPSet.wafv2": Terraform(import_id=SCOPED),
    "RegexPatternSet.wafv2": Terraform(import_id=SCOPED),
    "RuleGroup.wafv2": Terraform(import_id=SCOPED, adjust=rules_json, unread=["rules_json", "rule"]),
    "WebACL.wafv2": Terraform(import_id=SCOPED, unread=["rule_json", "rule"]),
    "WebACLRuleGroupAssociation.wafv2": Terraform(
        external_name="{web_acl_arn},{rule_name},managed,AWS:AWSManagedRulesCommonRuleSet"
    ),
}

DEPARTURES = {
    "WebACLRuleGroupAssociation.wafv2": {
        "*.enableRegexInPath *.enableMachineLearning *.sensitivity*": "Terraform computes it only to give it a default",
    },
}
