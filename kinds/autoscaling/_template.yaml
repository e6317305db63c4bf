unset: { aws: [launchTemplateId, launchTemplateName], clear: [version] }
fields:
  launchTemplateId: { leftoverIf: want.launchTemplateName }
  version: { otherwise: $Default }
