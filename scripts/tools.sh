# shellcheck shell=bash
# Installs the tools that are missing, and puts them all on PATH. The other scripts source this.
# To get the same tools in your own shell: eval "$(scripts/env)"

ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
# Outside the checkout and by version, so that a fresh clone does not build them again.
TOOL_CACHE=${TABLEGAME_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/tablegame}
CARGO_LEPTOS_VERSION=0.3.10
CARGO_FUZZ_VERSION=0.13.1
cd "$ROOT" || exit
# The scripts and the tests look for what cargo builds here.
export CARGO_TARGET_DIR=$ROOT/target
# A release's wasm has a folder of its own, since it is built while the server is.
WASM_DIR=$ROOT/target/wasm

say() { printf '\n==> %s\n' "$*" >&2; }
has() { command -v "$1" >/dev/null 2>&1; }
fail() {
  printf '\nCannot go on: %s\n' "$*" >&2
  exit 1
}

# A script has one EXIT trap, so this adds to it.
on_exit() {
  AT_EXIT="${AT_EXIT:-}{ $1; } || true; "
  trap 'eval "$AT_EXIT"' EXIT
}

# The packages that draw pages. Each is named after its folder.
screen_packages() { echo app kit play; ls app/games; }

# Whether version $1 is $2 or later.
at_least() { [ "$(printf '%s\n' "$1" "$2" | sort -t. -k1,1n -k2,2n | head -n 1)" = "$2" ]; }

# Installs Debian or Ubuntu packages, where that needs no password.
apt_install() {
  local as_root=""
  has apt-get || return 1
  if [ "$(id -u)" != 0 ]; then
    sudo -n true 2>/dev/null || return 1
    as_root=sudo
  fi
  say "Installing $*"
  $as_root apt-get update -qq >&2 &&
    $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "$@" >&2
}

need_rust_target() {
  [ -d "$(rustc --print target-libdir --target "$1")" ] && return
  say "Adding Rust's $1 target"
  rustup target add "$1" >&2 || fail "Rust's $1 target is missing, and rustup could not add it."
}

need_rust() {
  local wanted
  wanted=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
  has cargo || fail "Rust is not installed. Get it from https://rustup.rs and run this again."
  at_least "$(rustc --version | cut -d' ' -f2)" "$wanted" ||
    fail "Rust $wanted or later is needed. Run: rustup update"
  has cc || has cl || [ "${OS:-}" = Windows_NT ] || apt_install build-essential ||
    fail "a C compiler is needed. On macOS, run: xcode-select --install"
  need_rust_target wasm32-unknown-unknown
}

need_node_packages() {
  if ! has npm || ! at_least "$(node --version | tr -d v)" 20.19; then
    fail "Node.js 20.19 or later is needed, for wasm-opt and the browser tests. Get it from https://nodejs.org"
  fi
  if ! cmp -s package-lock.json node_modules/.installed-lock; then
    say "Installing the npm packages"
    npm ci --ignore-scripts --no-audit --no-fund --loglevel=error >&2 ||
      fail "npm could not install the packages in package.json."
    cp package-lock.json node_modules/.installed-lock
  fi
  PATH=$ROOT/node_modules/.bin:$PATH
}

# need_cargo_tool COMMAND CRATE VERSION OPT_LEVEL [cargo install's flags]
need_cargo_tool() {
  local command=$1 crate=$2 version=$3 opt_level=$4
  local folder=$TOOL_CACHE/$command-$version
  shift 4
  [ "$("$command" --version 2>/dev/null)" = "$command $version" ] && return
  PATH=$folder/bin:$PATH
  [ -x "$folder/bin/$command" ] && return

  if has cargo-binstall; then
    cargo binstall -y --disable-strategies compile --root "$folder" "$crate@$version" >&2 && return
  fi
  say "Building $crate $version into $folder. This takes some minutes, once."
  # Barely optimised: that builds several times sooner, and runs fast enough.
  CARGO_PROFILE_RELEASE_OPT_LEVEL=$opt_level CARGO_PROFILE_RELEASE_LTO=off \
    CARGO_PROFILE_RELEASE_CODEGEN_UNITS=256 \
    CARGO_TARGET_DIR=$folder/build cargo install "$crate" --version "$version" --root "$folder" --bin "$command" "$@" >&2 ||
    fail "cargo could not install $crate $version. Its own error is above."
  rm -rf "$folder/build"
}

need_build_tools() {
  need_rust
  need_node_packages
  export PATH
}

# For development only: it takes longer to build than all of TableGame.
need_cargo_leptos() {
  local bindgen
  bindgen=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)
  need_cargo_tool wasm-bindgen wasm-bindgen-cli "$bindgen" 1
  need_cargo_tool cargo-leptos cargo-leptos "$CARGO_LEPTOS_VERSION" 0 --locked --features no_downloads
}

need_cargo_fuzz() {
  has c++ || apt_install g++ || fail "fuzzing needs a C++ compiler."
  need_cargo_tool cargo-fuzz cargo-fuzz "$CARGO_FUZZ_VERSION" 0
}

need_browser() {
  has chromium || has chromium-browser || has google-chrome || apt_install chromium ||
    playwright install chromium >&2 ||
    fail "no Chromium could be installed. Put one on PATH as chromium, and run this again."
}

need_linters() {
  cargo fmt --version >/dev/null 2>&1 && cargo clippy --version >/dev/null 2>&1 && return
  rustup component add rustfmt clippy >&2 || fail "rustfmt and clippy could not be installed."
}

need_windows_tools() {
  need_rust_target x86_64-pc-windows-gnu
  has x86_64-w64-mingw32-gcc || apt_install gcc-mingw-w64-x86-64 ||
    fail "MinGW-w64 is needed: gcc-mingw-w64-x86-64 on Debian, or brew install mingw-w64."
  has zip || apt_install zip || fail "zip is needed, to make the archive."
}
