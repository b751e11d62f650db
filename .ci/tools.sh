# Installs what a CI step needs, unless it is there. Source this file.

# Steps run side by side, and installers must not.
one_at_a_time() {
    flock "${TMPDIR:-/tmp}/gridstep-install.lock" "$@"
}

# need_apt COMMAND_OR_FILE PACKAGE...
need_apt() {
    local probe=$1 sudo=
    shift
    if command -v "$probe" >/dev/null || [ -e "$probe" ]; then
        return
    fi
    [ "$(id -u)" = 0 ] || sudo=sudo
    one_at_a_time $sudo apt-get update -qq
    one_at_a_time $sudo env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "$@"
}

# need_targets TARGET...
need_targets() {
    local target
    for target in "$@"; do
        [ -d "$(rustc --print sysroot)/lib/rustlib/$target" ] || one_at_a_time rustup target add "$target"
    done
}

# need_cargo_tool NAME VERSION
need_cargo_tool() {
    grep -q "^$1 v$2:" <<<"$(cargo install --list)" ||
        one_at_a_time cargo install --locked --version "$2" "$1"
}
