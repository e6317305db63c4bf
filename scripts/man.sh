#!/usr/bin/env bash
# Usage: man.sh PROGRAMS FOLDER
# Writes a manual page for each command and stage from its --help, and the page that introduces them.
set -euo pipefail

programs=$1 folder=$2
source=$(dirname "${BASH_SOURCE[0]}")/../docs/man/trimtab.1
version=$("$programs/trimtab" --version)

# Takes the page's name and one line about it, and reads the help.
page() {
    sed -e 's/\\/\\e/g' -e 's/-/\\-/g' -e "s/^\( *\)\([.']\)/\1\\\\\&\2/" |
        awk -v name="$1" -v about="$2" -v version="$version" '
        NR == 1 {
            printf ".TH %s 1 \"\" \"%s\"\n.SH NAME\n%s \\- %s\n", toupper(name), version, name, about
            printf ".SH SYNOPSIS\n%s\n.SH DESCRIPTION\n", substr($0, length("Usage: ") + 1)
            next
        }
        /^Flags:$/ { print ".SH OPTIONS"; options = 1; next }
        /^$/ { if (NR > 2) print ".PP"; next }
        options && /^  [^ ]/ { printf ".TP\n.B %s\n", substr($0, 3); next }
        options { sub(/^ +/, "") }
        { print }
        END { print ".SH SEE ALSO\n.BR trimtab (1)" }' >"$folder/$1.1"
}

mkdir -p "$folder"
sed "s/@VERSION@/$version/" "$source" >"$folder/trimtab.1"
"$programs/trimtab" --help | sed -n 's/^  //p' | while read -r command about; do
    "$programs/trimtab" "$command" --help | page "trimtab-$command" "${about,}"
done
for program in "$programs"/trimtab-*; do
    name=$(basename "$program")
    "$program" --help | page "$name" "the ${name#trimtab-} stage of trimtab"
done
