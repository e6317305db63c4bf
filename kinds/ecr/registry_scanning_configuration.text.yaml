scanType: ECR's own scans, or Amazon Inspector's, which cost more.
rule: Which repositories are scanned, and when.
rule.scanFrequency: When. CONTINUOUS_SCAN needs the type ENHANCED.
rule.repositoryFilter: The repositories.
rule.repositoryFilter.filter: A pattern of their names, in which * is a wildcard.
rule.repositoryFilter.filterType: How the pattern is read.
