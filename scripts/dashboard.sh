# shellcheck shell=bash
# Part of the launcher: builds web-dashboard into $web, which is on every command's class path. Only
# the commands that serve it wait for npm.
: "${root:?}"
web=$root/.build/web

dashboard_fingerprint() {
  (cd "$root/web-dashboard" && checksum src public index.html package-lock.json vite.config.ts)
}

has_dashboard() {
  [ "$(cat "$web/fingerprint" 2>/dev/null)" = "$(dashboard_fingerprint)" ]
}

install_dashboard_packages() {
  cd "$root/web-dashboard" || exit
  cmp -s package-lock.json node_modules/.installed ||
    { npm ci && cp package-lock.json node_modules/.installed; }
}

build_dashboard() {
  ! has_dashboard || return 0
  local log=$root/.build/dashboard.log fingerprint
  fingerprint=$(dashboard_fingerprint)
  echo "Building the dashboard"
  if ! { install_dashboard_packages && npm run build; } </dev/null >"$log" 2>&1; then
    tail "$log"
    fail "The dashboard's build failed. Its log is $log."
  fi
  rm -rf "$web/dashboard"
  mv dist "$web/dashboard"
  echo "$fingerprint" >"$web/fingerprint"
}

# Playwright's own browser is a download from outside the package registries.
find_chromium() {
  CHROMIUM=${CHROMIUM:-$(command -v chromium chromium-browser google-chrome | head -n 1 || true)}
  if [ -z "$CHROMIUM" ] && [ "$(id -u)" = 0 ] && command -v apt-get >/dev/null; then
    echo "Installing Debian's chromium for the browser tests"
    apt-get update -qq
    DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends chromium >/dev/null
    CHROMIUM=$(command -v chromium)
  fi
  [ -n "$CHROMIUM" ] ||
    fail "The browser tests need Chromium. Install it, or set CHROMIUM to its or Chrome's path."
  export CHROMIUM
}

test_dashboard() {
  export WINNOW_AOT=0
  install_dashboard_packages
  npm run types
  npm run lint
  npm test
  npm run e2e
}
