# ./dev cross, which reads this file. It uses that script's functions.

# cross_configure TARGET FOLDER [OPTION...]
cross_configure() {
    local target="$1" folder="$2"
    shift 2
    need_apart "cross/$target"
    PATH="$PATH:$deps/cross/$target/bin"
    env -u CFLAGS -u CXXFLAGS -u CPPFLAGS -u LDFLAGS cmake -S "$root" --preset "$target" -B "$root/build/$folder" \
        --log-level=WARNING -DCMAKE_CXX_COMPILER_LAUNCHER="$deps/bin/ccache" -DCMAKE_COMPILE_WARNING_AS_ERROR=ON \
        -DSINEW_HEADERS_FROM="$deps" "${@/#/-D}" >&2
}

# cross_compile TARGET: the libraries, against the headers of this machine's Jolt.
cross_compile() {
    need build
    cross_configure "$1" "$1-unlinked" SINEW_COMPILE_ONLY=ON \
        CMAKE_CXX_COMPILER_LAUNCHER="$root/tools/check_syntax.sh"
    build "$1-unlinked"
    echo "Sinew compiles for $1. To link and test it, give --jolt PREFIX; see docs/platforms.md." >&2
}

# require FOUND WHAT PACKAGE
require() {
    [[ -n "$1" && -e "$1" ]] && return
    echo "./dev cross needs $2. On Debian: apt-get install $3" >&2
    return 1
}

# cross_test TARGET JOLT [CTEST ARG...]
cross_test() {
    local target="$1" prefix="$2" folder="$root/build/$1" native="$root/build/release" has_zlib=OFF
    local googletest="${SINEW_GOOGLETEST_SOURCE:-/usr/src/googletest}"
    shift 2
    if [[ ! -e "$prefix/include/Jolt/Jolt.h" ]]; then
        echo "./dev cross: no Jolt is installed in $prefix; docs/platforms.md says how to build one" >&2
        return 2
    fi
    prefix="$(realpath "$prefix")"
    require "$googletest/CMakeLists.txt" "GoogleTest's source, in $googletest or SINEW_GOOGLETEST_SOURCE" googletest
    case "$target" in
    windows) require "$(command -v wine)" Wine "wine wine64" ;;
    arm64) require "$(command -v qemu-aarch64)" QEMU qemu-user ;;
    esac
    need build test
    export WINEPREFIX="$folder/wine" WINEDEBUG=-all LC_ALL=C.UTF-8

    # The command and the replay page need zlib.
    [[ -e "$prefix/include/zlib.h" && "$target" != wasm ]] && has_zlib=ON
    cross_configure "$target" "$target" CMAKE_FIND_ROOT_PATH="$prefix" SINEW_GOOGLETEST_SOURCE="$googletest" \
        SINEW_BUILD_TESTS=ON SINEW_BUILD_CLI=$has_zlib SINEW_BUILD_VIEWER=$has_zlib
    build "$target"
    configure release SINEW_BUILD_TESTS=ON
    build release platform_exchange
    # Tests that start together would each begin to set it up.
    [[ "$target" != windows || -d "$WINEPREFIX" ]] || wine wineboot --init

    # Each platform goes on from the other's snapshots, and replays its recordings.
    rm -rf "$native/exchange" "$folder/exchange"
    ctest --test-dir "$native" --output-on-failure -R '^platforms$'
    mkdir "$folder/exchange"
    cp -r "$native/exchange/own" "$folder/exchange/native"
    ctest --test-dir "$folder" --parallel "$(nproc)" --output-on-failure --no-tests=error "$@"
    if [[ -d "$folder/exchange/own" ]]; then
        cp -r "$folder/exchange/own" "$native/exchange/$target"
        # A later run of the native tests must not find it, as it goes stale.
        trap 'rm -rf "$root/build/release/exchange"' EXIT
        ctest --test-dir "$native" --output-on-failure -R '^platforms$'
    fi
}
