name: The setting, such as containerInsights or awsvpcTrunking.
value: Its value, which for most is enabled or disabled.
principalArn: Whose setting is in force for the caller.
