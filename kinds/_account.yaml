# A setting of an account, or of an account in one region. A create takes it over, and of two objects the older writes.
# For another id, such as "{account}" or a constant, give it as both the form and the import's name. Where AWS always
# has the setting, leave out the delete, and have beforeDelete put it back to what upstream's delete leaves.
like: setting
identity: { form: &id "{region}" }
import: { at: "", name: *id }
