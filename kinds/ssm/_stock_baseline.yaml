# An operating system always has a default baseline, so giving one up puts AWS's own back.
reads:
  stock: { call: DescribePatchBaselines, list: BaselineIdentities, if: deleting,
      with: { Filters.0.Key: OWNER, Filters.0.Values.0: AWS, Filters.1.Key: OPERATING_SYSTEM,
        Filters.1.Values.0: "{raw.OperatingSystem}" }, where: item.BaselineName = AWS-*PatchBaseline }
