# The Debian packages that each job needs, and a function that installs the missing ones.
# shellcheck shell=bash disable=SC2034

game_packages=(gcc libc6-dev meson ninja-build pkgconf gettext libglib2.0-dev libgtk-4-dev
    libadwaita-1-dev libpulse-dev libuchardet-dev desktop-file-utils adwaita-icon-theme
    librsvg2-common fonts-cantarell fonts-droid-fallback shared-mime-info)
test_packages=(check libatspi2.0-dev at-spi2-core dbus xvfb xdotool faketime openbox appstream
    mandoc libglib2.0-bin x11-xkb-utils fonts-nanum)
lint_packages=(clang-format clang-tidy shellcheck git)

# Without dpkg, what a package provides is the only sign of it.
is_provided() {
    case $1 in
    libc6-dev | adwaita-icon-theme | librsvg2-common | fonts-*) true ;;
    at-spi2-core | elfutils | ca-certificates | xdg-desktop-portal*) true ;;
    xz-utils) command -v xz ;;
    libglib2.0-dev) pkg-config --exists gio-2.0 ;;
    libgtk-4-dev) pkg-config --exists gtk4 ;;
    libadwaita-1-dev) pkg-config --exists libadwaita-1 ;;
    libpulse-dev) pkg-config --exists libpulse-simple ;;
    libuchardet-dev) pkg-config --exists uchardet ;;
    libatspi2.0-dev) pkg-config --exists atspi-2 ;;
    shared-mime-info) command -v update-mime-database ;;
    libglib2.0-bin) command -v gio ;;
    x11-xkb-utils) command -v setxkbmap ;;
    check) pkg-config --exists check ;;
    gcc) command -v cc ;;
    ninja-build) command -v ninja ;;
    pkgconf) command -v pkg-config ;;
    gettext) command -v msgfmt ;;
    desktop-file-utils) command -v desktop-file-validate ;;
    dbus) command -v dbus-run-session ;;
    xvfb) command -v Xvfb ;;
    appstream) command -v appstreamcli ;;
    *) command -v "$1" ;;
    esac
}

is_installed() {
    if command -v dpkg-query >/dev/null; then
        [ "$(dpkg-query --show --showformat='${db:Status-Status}\n' "$1" 2>/dev/null |
            grep -cx installed)" -gt 0 ]
    else
        is_provided "$1" >/dev/null 2>&1
    fi
}

install_packages() {
    local package missing=() as_root=()
    for package; do
        is_installed "$package" || missing+=("$package")
    done
    [ ${#missing[@]} -gt 0 ] || return 0

    if ! command -v apt-get >/dev/null; then
        echo "Install these packages (as Debian names them), then try again: ${missing[*]}" >&2
        exit 1
    fi
    echo "Installing: ${missing[*]}" >&2
    [ "$(id -u)" -eq 0 ] || as_root=(sudo)
    # One unreachable source fails the update, but need not stop the installation.
    "${as_root[@]}" apt-get update -qq >&2 || true
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -qq --yes --no-install-recommends "${missing[@]}" >&2
}
