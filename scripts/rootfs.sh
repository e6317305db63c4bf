#!/usr/bin/env bash
# Usage: rootfs.sh PROGRAMS ROOT
# Fills the folder ROOT with the image's files: the programs, the libraries that they load and the root certificates.
# Each Debian package that gave a file leaves its licence, and its record for vulnerability scanners.
set -euo pipefail

programs=$1 root=$2
user=2000
certificates=/etc/ssl/certs/ca-certificates.crt

install -d "$root"/{usr/bin,etc,var/lib/dpkg/status.d}
install -s "$programs"/trimtab* "$root/usr/bin"
install -d -o $user -g $user -m 700 "$root/var/lib/trimtab"
install -d -m 1777 "$root/tmp"
install -D -m 644 LICENSE "$root/usr/share/doc/trimtab/copyright"
install -D -m 644 $certificates "$root$certificates"
echo "trimtab:x:$user:$user::/var/lib/trimtab:/nonexistent" >"$root/etc/passwd"
echo "trimtab:x:$user:" >"$root/etc/group"
echo "hosts: files dns" >"$root/etc/nsswitch.conf"
cp -L /etc/os-release "$root/etc"

packages=(ca-certificates)
for library in $(ldd "$programs"/trimtab* | grep -oE '/[^ ]+ \(' | cut -d' ' -f1 | sort -u); do
    install -D "$library" "$root$library"
    owner=$(dpkg-query --search "*/$(basename "$(realpath "$library")")")
    packages+=("${owner%%:*}")
done
for package in $(printf '%s\n' "${packages[@]}" | sort -u); do
    dpkg-query --status "$package" >"$root/var/lib/dpkg/status.d/$package"
    install -D -m 644 "/usr/share/doc/$package/copyright" "$root/usr/share/doc/$package/copyright"
done
