from recordings.sources import Source, listed
from rig.front import ACCOUNT, REGION

SOURCES = [
    Source(
        "Table.dynamodb",
        "dynamodb",
        "DescribeTable",
        "Table",
        "[TableName, TableArn]",
        {"ListTables": listed("TableNames", "TableName")},
    ),
    Source(
        "ResourcePolicy.dynamodb",
        "dynamodb",
        "GetResourcePolicy",
        "",
        f"[join('/', ['arn:aws:dynamodb:{REGION}:{ACCOUNT}:table', TableName])]",
        {"ListTables": listed("TableNames", "TableName")},
        "!Policy",
        setting_of="TableName",
    ),
]
