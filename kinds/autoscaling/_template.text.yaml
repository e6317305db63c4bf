launchTemplateId: The template's id. It wins over the name.
launchTemplateName: The template's name.
version: A number, $Latest or $Default, which is the default.
