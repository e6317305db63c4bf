OUTSIDE = {
    "acm/*/certificate": "It names a validation record that a real account's zone holds",
}
