# shellcheck shell=bash
# Part of the launcher: runs an unpacked release, whose folder may be read-only.
: "${root:?}"
tools=${cache:?}/release-$(cksum <"$root/environment.yml" | cut -d' ' -f1)

# With configured servers, Java is all that Winnow needs.
has_own_java() {
  [ -n "${WINNOW_DATABASE_URL:-}" ] || return 1
  [ -n "${JAVA_HOME:-}" ] || JAVA_HOME=$(installed_jdk 25)
  grep -qs '^JAVA_VERSION="25[."]' "$JAVA_HOME/release"
}

if ! has_own_java; then
  has_tools || unneeded='maven|nodejs|shellcheck' lock_in=$tools.lock exclusively find_tools >&2
  export JAVA_HOME=$tools/jdk PATH=$tools/bin:$PATH
fi
java=("$JAVA_HOME/bin/java" "${java_options[@]:?}")
tune_for "${1:-}" "$root"
exec "${java[@]}" -jar "$root/winnow.jar" "$@"
