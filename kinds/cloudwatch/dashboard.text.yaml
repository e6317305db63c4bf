dashboardBody: The widgets and their layout, as JSON. It is compared by meaning.
dashboardArn: The dashboard's ARN.
