# What the engines' scripts share. Source it.
# shellcheck shell=bash disable=SC2034
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
target=${CARGO_TARGET_DIR:-$root/target}
version=$(sed -n 's/^version = "\(.*\)"/\1/p' "$root/Cargo.toml")

# Made by interface/build: the native libraries, and the WebAssembly 1.0 module.
built=$target/engines
libraries=$built/lib
module=$built/gridwright.wasm
# Made by each engine's `build`.
packages=$built/packages
# Made by interface/transcribe: every shipped pack's export, and requests with their replies.
packs=$built/packs
transcript=$built/transcript.txt

case $(uname -s) in
    Darwin) system=macos shared_library=libgridwright_engine.dylib static_library=libgridwright_engine.a ;;
    Linux) system=linux shared_library=libgridwright_engine.so static_library=libgridwright_engine.a ;;
    *) system=windows shared_library=gridwright_engine.dll static_library=gridwright_engine.lib ;;
esac
processor=$(uname -m | sed s/aarch64/arm64/)

# Puts wasm-opt, wasm2js and wasm2c on the path. Debian's are too old.
use_wasm_tools() {
    local tools=$target/wasm-tools
    [ -d "$tools/conda-meta" ] || micromamba create -qy -p "$tools" -c conda-forge binaryen=121 wabt=1.0.39
    PATH=$tools/bin:$tools/Library/bin:$PATH
}

# Runs cargo with a compiler that has the target wasm32.
cargo_for_wasm() {
    local wasm=wasm32-unknown-unknown path=$PATH
    if [ ! -d "$(rustc --print target-libdir --target $wasm)" ] && ! rustup target add $wasm 2>/dev/null; then
        # Where rustup cannot fetch the target, conda-forge has it, with a compiler to match.
        local toolchain=$target/wasm-toolchain
        [ -d "$toolchain" ] || micromamba create -qy -p "$toolchain" -c conda-forge rust=1.96 "rust-std-$wasm=1.96"
        path=$toolchain/bin:$PATH
    fi
    PATH=$path cargo "$1" --locked --profile small --target $wasm "${@:2}"
}

# Makes an empty folder, in which a package is laid out, with the licences of all that it holds.
stage() {
    rm -rf "$1"
    mkdir -p "$1" "$packages"
    cp "$root"/LICENSE-{MIT,APACHE} "$built/THIRD-PARTY.txt" "$1"
}

# Goes to a new folder outside the checkout, which is removed when the script ends.
enter_scratch_folder() {
    scratch=$(mktemp -d)
    trap 'rm -rf "$scratch"' EXIT
    cd "$scratch"
}

# Puts tsc, esbuild, eslint and prettier on the path.
use_node_tools() {
    local tools=$root/engines/node_modules
    if [ ! "$tools/.package-lock.json" -nt "$root/engines/package-lock.json" ]; then
        (cd "$root/engines" && npm ci --silent --ignore-scripts --no-audit --no-fund)
    fi
    PATH=$tools/.bin:$PATH
}
