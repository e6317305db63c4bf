definition: YAML with alertmanager_config, and perhaps template_files. It is compared as text.
