# Sourced from the top folder, on Debian. Installs what the browser's tests and benchmark need,
# builds the desktop programs, and then puts a Rust that has the browser's target first on PATH.

packages=()
for tool in chromium firefox-esr npm; do
  command -v $tool >/dev/null || packages+=($tool)
done
if [ ${#packages[@]} -gt 0 ]; then
  sudo=$([ "$(id -u)" = 0 ] || echo sudo)
  $sudo apt-get update -qq
  $sudo env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${packages[@]}" >/dev/null
fi
if [ crates/tools/browser_tests/package-lock.json -nt crates/tools/browser_tests/node_modules ]; then
  npm ci --prefix crates/tools/browser_tests --ignore-scripts --no-audit --no-fund --loglevel=error
fi

cargo build -q --bins --examples
cargo build -q -p course-staff --features site
cargo build -q -p classroom
cargo build -q -p course --bin course-share --features share

source .ci/wasm-target
