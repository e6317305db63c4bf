cloudwatchRoleArn: The role with which every REST API in the region writes to CloudWatch Logs.
apiKeyVersion: The generation of API keys that the account uses.
features: What is switched on for the account, such as UsagePlans.
throttleSettings: The limits on requests to all of the region's APIs together.
