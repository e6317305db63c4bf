name: What the plan is called. Several may have one name.
description: Whom the plan is for.
apiStages: The stages that its keys may call.
apiStages.apiId: The id of the stage's REST API.
apiStages.stage: The stage's name.
apiStages.throttle: Limits for single methods, in place of throttleSettings.
apiStages.throttle.path: A resource's path and an HTTP method, such as /pets/GET.
apiStages.throttle.burstLimit: "How many requests may come at once. Default: 0."
apiStages.throttle.rateLimit: "How many may come each second. Default: 0."
throttleSettings: How fast each key may call.
throttleSettings.burstLimit: How many requests may come at once.
throttleSettings.rateLimit: How many may come each second.
quotaSettings: How much each key may call.
quotaSettings.limit: The number of requests in a period.
quotaSettings.period: DAY, WEEK or MONTH.
quotaSettings.offset: "An offset for the first period: 0 for a day, up to 6 for a week, and up to 27 for a month."
productCode: The AWS Marketplace product that the plan is sold as.
