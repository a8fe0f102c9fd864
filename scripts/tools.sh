# shellcheck shell=bash
# Part of the launcher: links each tool of environment.yml into $tools, installing what is missing.
: "${root:?}" "${tools:?}"

cache=${WINNOW_CACHE:-${XDG_CACHE_HOME:-${HOME:-$root/.build}/.cache}/winnow}
case $cache in /*) ;; *) cache=$PWD/$cache ;; esac
micromamba_release=https://github.com/mamba-org/micromamba-releases/releases/download/2.9.0-0

fail() {
  echo "winnow: $*" >&2
  exit 1
}

# Runs a function while no other launcher does. A link is the lock, because macOS has no flock.
exclusively() {
  local lock=${lock_in:-$root/.build}/lock holder told=''
  { mkdir -p "${lock%/*}" && [ -w "${lock%/*}" ]; } || fail "Cannot write in ${lock%/*}."
  until ln -s "$$" "$lock" 2>/dev/null; do
    holder=$(readlink "$lock") || continue
    if ! kill -0 "$holder" 2>/dev/null; then
      if [ "$(readlink "$lock")" = "$holder" ]; then rm -f "$lock"; fi
    else
      [ -n "$told" ] || echo "Waiting for process $holder, which holds $lock"
      told=yes
      sleep 1
    fi
  done
  (
    trap 'rm -f "$lock"' EXIT
    lock_in='' "$@"
  )
}

has_tools() {
  local program
  for program in "$tools/jdk/bin/javac" "$tools"/bin/*; do
    [ -x "$program" ] || return 1
  done
  cmp -s "$root/environment.yml" "$tools/environment.yml"
}

# The programs of a package. The first tells its version.
programs_of() {
  case $1 in
    openjdk) ;;
    maven) echo mvn ;;
    nodejs) echo node npm npx ;;
    postgresql) echo postgres initdb psql pg_dump pg_restore ;;
    temporalio-cli) echo temporal ;;
    *) echo "$1" ;;
  esac
}

# Prints the home of an installed JDK. One from conda does not trust the system's certificates.
installed_jdk() {
  local home
  for home in "${JAVA_HOME:-}" /usr/lib/jvm/* /Library/Java/JavaVirtualMachines/*/Contents/Home \
    "$(dirname "$(command -v javac)")/.."; do
    if [ -x "$home/bin/javac" ] && [ ! -d "$home/../../conda-meta" ] &&
      grep -qs "^JAVA_VERSION=\"$1[.\"]" "$home/release"; then
      (cd -P "$home" && pwd)
      return
    fi
  done
}

# Prints the folder that has all of a package's programs in the right version.
installed_package() {
  local package=$1 version=$2 programs folder program
  read -ra programs <<<"$(programs_of "$package")"
  folder=$(PATH=$PATH:/usr/lib/postgresql/$version/bin command -v "${programs[0]}") || return 0
  folder=$(cd -P "${folder%/*}" && pwd)
  for program in "${programs[@]}"; do
    [ -x "$folder/$program" ] || return 0
  done
  # Some builds of Temporal's CLI know only their server's version. Task priority needs 1.31.
  [ "$package" != temporalio-cli ] || version='1.(3[1-9]|[4-9][0-9])'
  if grep -Eq "[ v]$version\." <<<" $("$folder/${programs[0]}" --version 2>/dev/null)"; then
    echo "$folder"
  fi
}

download_micromamba() {
  local url platform
  case $(uname -sm) in
    'Linux x86_64') platform=linux-64 ;;
    'Linux aarch64') platform=linux-aarch64 ;;
    'Darwin arm64') platform=osx-arm64 ;;
    *) fail "libtorch is not built for $(uname -sm), so Winnow cannot run here." ;;
  esac
  url=$micromamba_release/micromamba-$platform
  echo "Downloading $url"
  curl -fL --progress-bar --retry 3 -o "$1.part" "$url" ||
    fail "Cannot download micromamba with curl. Put micromamba, mamba or conda on the PATH."
  [ "$({ sha256sum || shasum -a 256; } <"$1.part" 2>/dev/null | cut -c1-64)" = \
    "$(curl -fsSL "$url.sha256" | cut -c1-64)" ] || fail "$url arrived damaged. Try again."
  chmod +x "$1.part"
  mv "$1.part" "$1"
}

install_packages() {
  local prefix=$1 conda
  shift
  [ ! -e "$prefix/.complete" ] || return 0
  conda=$(command -v micromamba || command -v mamba || command -v conda || echo "$cache/micromamba")
  [ -x "$conda" ] || download_micromamba "$conda"
  echo "Installing $* from conda-forge into $prefix"
  rm -rf "$prefix"
  MAMBA_ROOT_PREFIX=${MAMBA_ROOT_PREFIX:-$cache/mamba} \
    "$conda" create --yes --prefix "$prefix" --override-channels --channel conda-forge "$@" ||
    fail "Cannot install $*. Check the network, then try again."
  touch "$prefix/.complete"
}

trust_system_certificates() {
  {
    cat "${SSL_CERT_FILE:-/dev/null}" /etc/ssl/certs/ca-certificates.crt \
      /etc/pki/tls/certs/ca-bundle.crt /etc/ssl/cert.pem || true
    if [ "$(uname)" = Darwin ]; then
      security find-certificate -a -p /Library/Keychains/System.keychain
    fi
  } 2>/dev/null | "$1/bin/java" "$root/scripts/TrustCertificates.java"
}

link_package() {
  local program
  for program in $(programs_of "$1"); do
    ln -sf "$2/$program" "$tools/bin/$program"
  done
}

find_tools() {
  ! has_tools || return 0
  local specs spec jdk_spec jdk folder prefix missing=()
  rm -rf "$tools"
  mkdir -p "$tools/bin"
  specs=$(sed -n 's/^ *- \(.*=.*\)/\1/p' "$root/environment.yml" |
    grep -Ev "^(${unneeded:-nothing})=")
  jdk_spec=$(grep '^openjdk=' <<<"$specs")
  jdk=$(installed_jdk "${jdk_spec#*=}")
  for spec in $specs; do
    [ "$spec" != "$jdk_spec" ] || continue
    folder=$(JAVA_HOME=$jdk installed_package "${spec%=*}" "${spec#*=}")
    if [ -n "$folder" ]; then link_package "${spec%=*}" "$folder"; else missing+=("$spec"); fi
  done
  [ -n "$jdk" ] || missing+=("$jdk_spec")
  if [ ${#missing[@]} -gt 0 ]; then
    prefix=$cache/tools-$(cksum <<<"${missing[*]}" | cut -d' ' -f1)
    lock_in=$cache exclusively install_packages "$prefix" "${missing[@]}"
    for spec in "${missing[@]}"; do
      link_package "${spec%=*}" "$prefix/bin"
    done
    if [ -z "$jdk" ]; then
      jdk=$prefix/lib/jvm
      trust_system_certificates "$jdk"
    fi
  fi
  ln -s "$jdk" "$tools/jdk"
  cp "$root/environment.yml" "$tools/"
}
