kind: RegexPatternSet
about: Regular expressions that rules can match. The external name is its id.
like: scoped
this: { ResourceARN: "{raw.RegexPatternSet.ARN}" }
configuration: RegexPatternSet
create: CreateRegexPatternSet
read: { call: GetRegexPatternSet, after: ListRegexPatternSets }
findByKey: ListRegexPatternSets
import: { call: ListRegexPatternSets, under: ListRegexPatternSets }
delete: DeleteRegexPatternSet
onDelete: noData
update: { UpdateRegexPatternSet: { configuration: true, shape: drop_empty, fields: [description, regularExpression] } }
needed: [regularExpression.regexString]
notLateInit: [regularExpression]
unset: { clear: [regularExpression] }
fields:
  regularExpression: { otherwise: [], unordered: true }
