# The calls return Aurora's and Neptune's resources too. Those count as absent, and so are never changed or deleted.
# What RDS's fragments check and may do is turned off, so this comes after them.
read: { where: item.Engine = docdb }
import: { at: "", only: item.Engine = docdb }
beforeCreate: null
rights: null
fields: { engine: { choices: [docdb] } }
