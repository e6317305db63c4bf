#!/usr/bin/env bash
# Installs whatever is missing of trimtab's dependencies, and nothing else.
#
#   system   the compiler and C libraries
#   tools    the test rig and linters, into .tools/, as pinned in tools.txt
#   all      both, and GnuPG, zsh, fish and Prometheus for the tests (the default)
#   oracle   OpenTofu and its AWS provider, into .tools/oracle
#   cluster  system, ip, iptables and pgrep; and containerd, CNI plugins, CoreDNS and a registry, into .tools/cluster
#   podman   podman and runc, to build and run the image
#   base     the same, and mmdebstrap
#   fuzz     system, and clang with its libFuzzer runtime
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
pins=$root/scripts/tools.txt
tools=$root/.tools
goal=${1:-all}

# Each entry is "pkg-config module:Debian package".
libraries=(
    libzmq:libzmq3-dev
    libcurl:libcurl4-openssl-dev
    libcrypto:libssl-dev
    jansson:libjansson-dev
    lmdb:liblmdb-dev
    expat:libexpat1-dev
    yaml-0.1:libyaml-dev
    libmicrohttpd:libmicrohttpd-dev
    liblz4:liblz4-dev
    cmocka:libcmocka-dev
)

say() { echo "deps: $*" >&2; }
die() { say "$@"; exit 1; }
have() { command -v "$1" >/dev/null; }
pinned() { awk -v source="$1" '$1 == source { print $2 }' "$pins"; }

as_root() {
    if ((EUID == 0)); then
        "$@"
    else
        have sudo || die "sudo is not installed; as root, run: $*"
        sudo "$@"
    fi
}

apt_install() {
    ((EUID == 0)) || have sudo || die "sudo is not installed; as root, run: apt-get install $*"
    say "installing $*"
    as_root apt-get update -qq
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends "$@"
}

have_libfuzzer() {
    have clang && echo 'int LLVMFuzzerTestOneInput(void) { return 0; }' |
        clang -fsanitize=fuzzer,address,undefined -x c - -o /dev/null 2>/dev/null
}

# Prints "what is missing:the Debian package that has it", one per line.
missing_system() {
    local entry
    { have "${CC:-cc}" && have make; } || echo "a C compiler and make:build-essential"
    have pkg-config || echo "pkg-config:pkg-config"
    for entry in "${libraries[@]}"; do
        pkg-config --exists "${entry%:*}" 2>/dev/null || echo "$entry"
    done
    if [[ $goal == podman || $goal == base ]]; then
        for entry in podman runc catatonit; do
            have "$entry" || echo "$entry:$entry"
        done
    fi
    [[ $goal != all ]] || { have gpg && have gpg-agent; } || printf '%s\n' gpg:gpg gpg-agent:gpg-agent
    for entry in zsh fish; do
        [[ $goal != all ]] || have "$entry" || echo "$entry:$entry"
    done
    if [[ $goal == cluster ]]; then
        for entry in ip:iproute2 iptables:iptables pgrep:procps; do
            PATH=$PATH:/usr/sbin have "${entry%:*}" || echo "$entry"
        done
    fi
    [[ $goal != base ]] || have mmdebstrap || echo mmdebstrap:mmdebstrap
    if [[ $goal == fuzz ]] && ! have_libfuzzer; then
        printf '%s\n' clang:clang "libFuzzer:libclang-rt-dev" "llvm-symbolizer:llvm"
    fi
}

install_system() {
    local missing entry
    mapfile -t missing < <(missing_system)
    ((${#missing[@]})) || return 0
    if have apt-get; then
        apt_install "${missing[@]#*:}"
        mapfile -t missing < <(missing_system)
        ((${#missing[@]})) || return 0
    fi
    say "install these, with their headers, using this system's package manager:"
    for entry in "${missing[@]}"; do
        printf '  %-24s (on Debian: %s)\n' "${entry%:*}" "${entry#*:}" >&2
    done
    exit 1
}

# Creates the environment with py-rattler, from a virtualenv that is thrown away afterwards.
create_with_rattler() (
    if ! python3 -c 'import ensurepip' 2>/dev/null; then
        have apt-get || die "install Python 3 with its venv module, or micromamba"
        apt_install python3-venv ca-certificates
    fi
    venv=$(mktemp -d)
    trap 'rm -rf "$venv"' EXIT
    python3 -m venv "$venv"
    "$venv/bin/pip" install --quiet --only-binary :all: "$(pinned bootstrap)"
    "$venv/bin/python" "$root/scripts/conda_create.py" "$@"
)

# Takes a folder, and then the packages.
create_environment() {
    local manager
    for manager in micromamba mamba conda; do
        if have "$manager"; then
            "$manager" create --quiet --yes --prefix "$1" --override-channels --channel conda-forge "${@:2}"
            return
        fi
    done
    create_with_rattler "$@"
}

# The environment holds absolute paths, so a moved checkout needs a new one too.
wanted_stamp() { echo "$tools"; cat "$pins"; }
tools_are_current() { [[ -f $tools/stamp && $(<"$tools/stamp") == "$(wanted_stamp)" ]]; }

install_tools() {
    local conda_specs pypi_specs
    tools_are_current && return 0
    if have flock; then
        # Parallel make targets may all arrive here; the first installs and the others wait for it.
        exec 9<"${BASH_SOURCE[0]}"
        flock 9
        tools_are_current && return 0
    fi
    say "installing the test rig and linters into $tools"
    mapfile -t conda_specs < <(pinned conda)
    mapfile -t pypi_specs < <(pinned pypi)
    rm -rf "$tools"
    create_environment "$tools" "${conda_specs[@]}"
    "$tools/bin/python" -m pip install --quiet --root-user-action ignore --only-binary :all: --no-deps "${pypi_specs[@]}"
    wanted_stamp >"$tools/stamp"
}

# Installs the goal's lines of tools.txt into a folder of the goal's name. Takes a program that shows they are there.
install_apart() {
    local specs
    [[ -x $tools/$goal/bin/$1 ]] && return 0
    mapfile -t specs < <(pinned "$goal")
    say "installing ${specs[*]} into $tools/$goal"
    create_environment "$tools/$goal" "${specs[@]}"
}

# Takes a folder under .tools, and then Debian packages. Installing them would start their services.
unpack() (
    target=$tools/$1
    [[ -d $target ]] && return 0
    have apt-get || die "${*:2} must come from Debian or Ubuntu"
    say "unpacking ${*:2} into $target"
    folder=$(mktemp -d)
    trap 'rm -rf "$folder"' EXIT
    cd "$folder"
    ((EUID != 0)) || chown _apt .
    apt-get download -qq "${@:2}" 2>/dev/null || { as_root apt-get update -qq && apt-get download -qq "${@:2}"; }
    for package in *.deb; do
        dpkg-deb --extract "$package" "$target.part"
    done
    mv "$target.part" "$target"
)

case $goal in
oracle) install_apart tofu ;;
cluster)
    install_system
    install_apart coredns
    unpack cluster/debian containerd runc containernetworking-plugins docker-registry catatonit
    unpack prometheus prometheus
    ;;
system | fuzz | podman | base) install_system ;;
tools) install_tools ;;
all)
    install_system
    install_tools
    ! have apt-get || unpack prometheus prometheus
    ;;
*)
    echo "usage: $0 [system|tools|all|oracle|cluster|podman|base|fuzz]" >&2
    exit 2
    ;;
esac
