# What the scripts that use an installed game have in common.
# shellcheck shell=bash

log=$XDG_RUNTIME_DIR/game.log
groups=()
trap 'kill -- "${groups[@]}" 2>/dev/null || true' EXIT

wait_until() {
    local deadline=$((SECONDS + 60))
    while ((SECONDS < deadline)); do
        "$@" >/dev/null 2>&1 && return
        sleep 0.1
    done
    echo "Waited in vain for: $*" >&2
    cat "$log" >&2
    if [ -n "${screenshots-}" ] && [ -n "${DISPLAY-}" ]; then
        import -window root "$screenshots/failure.png"
    fi
    exit 1
}

# In a process group of its own, so that a sandbox dies with all that is in it.
start() {
    setsid "$@" &
    groups+=("-$!")
    disown
}

is_active() {
    [ "$(xdotool getactivewindow getwindowname)" = "$1" ]
}

has_no_window() {
    ! is_active Gomoku
}

launch() {
    start "$@" >>"$log" 2>&1
    wait_until is_active Gomoku
    sleep 1
}

kill_game() {
    kill -KILL -- "${groups[-1]}"
    wait_until has_no_window
}

photograph() {
    sleep 1
    import -window "$(xdotool getactivewindow)" "$1"
}

assert_no_warnings() {
    if grep -E 'CRITICAL|WARNING|ERROR' "$log" >&2; then
        exit 1
    fi
}
