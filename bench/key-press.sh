#!/usr/bin/env bash
# Times a key press to the next item on screen, in Chromium, on a stack of its own.
# See docs/dashboard.md.
set -euo pipefail
root=$(CDPATH='' cd -P -- "$(dirname "$0")/.." && pwd)
# shellcheck source=scripts/tools.sh
tools=$root/.build/tools && . "$root/scripts/tools.sh"
# shellcheck source=scripts/dashboard.sh
. "$root/scripts/dashboard.sh"

"$root/winnow" --help >/dev/null
PATH=$tools/bin:$PATH
find_chromium
install_dashboard_packages
npx playwright test --project bench
