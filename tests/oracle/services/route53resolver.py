from oracle.terraform import Terraform

KINDS = {
    "DNSSECConfig.route53resolver": Terraform(type="aws_route53_resolver_dnssec_config"),
    "Endpoint.route53resolver": Terraform(type="aws_route53_resolver_endpoint"),
    "QueryLogConfig.route53resolver": Terraform(type="aws_route53_resolver_query_log_config"),
    "QueryLogConfigAssociation.route53resolver": Terraform(type="aws_route53_resolver_query_log_config_association"),
    "Rule.route53resolver": Terraform(type="aws_route53_resolver_rule"),
    "RuleAssociation.route53resolver": Terraform(type="aws_route53_resolver_rule_association"),
}

DEPARTURES = {
    f"{kind}.route53resolver": {"name": "AWS's model allows no empty name, so there is no way to remove one"}
    for kind in ("Endpoint", "Rule")
}
