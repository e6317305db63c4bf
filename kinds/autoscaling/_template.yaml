unset: { aws: [launchTemplateId, launchTemplateName], clear: [version] }
fields: { version: { otherwise: $Default } }
