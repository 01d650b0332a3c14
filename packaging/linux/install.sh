#!/bin/sh
# Install Slotsmith for this user, with no root: the app, the `slotsmith` command, a launcher and the file type.
#
#   ./install.sh              install, or replace the version that is installed
#   ./install.sh --uninstall  remove it; projects, settings and downloads stay
#
# PREFIX moves the app and the command from ~/.local.
set -eu

here=$(dirname -- "$(readlink -f -- "$0")")
prefix=$(readlink -m -- "${PREFIX:-$HOME/.local}")
app=$prefix/opt/slotsmith
link=$prefix/bin/slotsmith

fail() {
    echo "install.sh: $1" >&2
    exit 1
}

if [ -e "$app" ] && [ ! -d "$app/_internal/slotsmith" ]; then
    fail "$app is not a Slotsmith installation, so it is left alone."
fi

case "${1:-}" in
--uninstall)
    [ -d "$app" ] || fail "Slotsmith is not installed in $app."
    "$app/slotsmith" launcher --remove || true
    [ "$(readlink -- "$link")" != "$app/slotsmith" ] || rm -- "$link"
    # Only what was installed, in case someone has saved a project in there.
    (cd "$app" && rm -rf _internal share slotsmith install.sh LICENSE)
    rmdir -- "$app" || true
    echo "Removed Slotsmith from $app"
    exit 0
    ;;
"") ;;
*) fail "Unknown option $1. The only one is --uninstall." ;;
esac

[ -x "$here/slotsmith" ] || fail "Run the copy of this script that is in the unpacked archive."
if [ "$here" != "$app" ]; then
    mkdir -p -- "$prefix/opt"
    # Copied beside its place first, so that a full disk leaves the old version working.
    new=$(mktemp -d "$prefix/opt/.slotsmith-XXXXXX")
    trap 'rm -rf -- "$new"' EXIT
    (cd "$here" && cp -RPp _internal share slotsmith install.sh LICENSE "$new")
    mkdir -p -- "$app"
    rm -rf -- "$app/_internal" "$app/share"
    mv -f -- "$new"/* "$app"
fi
echo "Installed $app"

mkdir -p -- "$prefix/bin"
if { [ -e "$link" ] || [ -L "$link" ]; } && [ "$(readlink -- "$link")" != "$app/slotsmith" ]; then
    echo "$link is another installation's and is left alone. This one's command is $app/slotsmith"
else
    ln -sfn -- "$app/slotsmith" "$link"
    case ":$PATH:" in
    *":$prefix/bin:"*) ;;
    *) echo "Add $prefix/bin to PATH to use the slotsmith command." ;;
    esac
fi
"$app/slotsmith" launcher
