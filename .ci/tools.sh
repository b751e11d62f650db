# Installs what a CI step needs, unless it is there. Source this file.

# need_apt COMMAND_OR_FILE PACKAGE...
need_apt() {
    local probe=$1 sudo=
    shift
    if command -v "$probe" >/dev/null || [ -e "$probe" ]; then
        return
    fi
    [ "$(id -u)" = 0 ] || sudo=sudo
    $sudo apt-get update -qq
    $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@"
}

# need_targets TARGET...
need_targets() {
    local target
    for target in "$@"; do
        [ -d "$(rustc --print sysroot)/lib/rustlib/$target" ] || rustup target add "$target"
    done
}

# need_cargo_tool NAME VERSION
need_cargo_tool() {
    grep -q "^$1 v$2:" <<<"$(cargo install --list)" || cargo install --locked --version "$2" "$1"
}
