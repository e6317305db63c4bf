kind: UserPoolUICustomization
about: The style sheet and logo of a pool's classic hosted pages. The external name is POOL,CLIENT or POOL,ALL.
like: for_client
identity: { derive: branding_derive, parse: branding_parse }
create: { call: SetUICustomization, idempotent: false }
read: { call: GetUICustomization, pick: pick_branding }
import: { call: GetUICustomization, at: "", only: item.CSS|item.ImageUrl, name: "{id},ALL",
    misses: those of single clients }
delete: { call: SetUICustomization, idempotent: true }
update: { SetUICustomization: { with: { CSS: "{have.css?}" }, together: true, wantedOnly: true, fields: [css,
    imageFile] } }
checks: { if: not want.css|want.imageFile, refuse: give css or imageFile }
unreadable: [imageFile]
notLateInit: [clientId, css]
unset: { clear: [css, imageFile] }
fields:
  clientId: { otherwise: ALL }
  imageFile: { read: null, write: write_image }
