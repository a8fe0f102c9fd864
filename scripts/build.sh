# shellcheck shell=bash
# Part of the launcher: builds the sources into $build. Each state of the sources has a folder of
# its own, so a build never changes the jars of a running process.
: "${root:?}"
build=''
java=()

checksum() {
  find "$@" -type f -exec cksum {} + | LC_ALL=C sort | cksum | cut -d' ' -f1
}

fingerprint() {
  (cd "$root" && checksum pom.xml .mvn ./*/pom.xml ./*/src/main)
}

is_built() {
  [ -e "$build/winnow.jar" ] && { [ -e "$build/rehearsed" ] || [ "${WINNOW_AOT:-1}" = 0 ]; }
}

# Boils Maven's log down to the module and the download at hand.
show_progress() {
  local line module='' downloads=0 status
  while IFS= read -r line; do
    case $line in
      *'] Building winnow'*)
        module="module ${line##* }"
        status=$module
        ;;
      *'] Downloading from '*.jar)
        downloads=$((downloads + 1))
        status="$module, download $downloads: ${line##*/}"
        [ -t 1 ] || [ $((downloads % 25)) = 1 ] || continue
        ;;
      *) continue ;;
    esac
    if [ -t 1 ]; then printf '\r  %.76s\033[K' "$status"; else echo "  $status"; fi
  done
  if [ -t 1 ]; then printf '\r\033[K'; fi
}

compile() {
  local log=$root/.build/build.log
  echo "Building Winnow"
  cd "$root" || exit
  # Maven leaves deleted resources and old libraries behind.
  find ./*/target/classes -type f ! -name '*.class' -delete 2>/dev/null || true
  rm -rf app/target/lib app/target/winnow.jar "$build"
  if ! mvn -B -Dmaven.test.skip=true -Dmaven.jar.forceCreation=true package </dev/null 2>&1 |
    tee "$log" | show_progress; then
    grep -m 20 '^\[ERROR\] .' "$log" || tail "$log"
    fail "The build failed. Its log is $log."
  fi
  mkdir "$build"
  mv app/target/lib "$build/"
  mv app/target/winnow.jar "$build/"
}

# The JDK's ahead-of-time cache holds the classes that a rehearsal loaded. Winnow runs without it.
rehearse() {
  echo "Preparing for quick starts (WINNOW_AOT=0 skips this)"
  local training=("${java[@]}" -XX:TieredStopAtLevel=1 "-XX:AOTConfiguration=$build/aot.config"
    -cp "$build/winnow.jar")
  if {
    "${training[@]}" -XX:AOTMode=record dev.winnow.app.Rehearsal &&
      "${training[@]}" -XX:AOTMode=create "-XX:AOTCache=$build/draft.aot"
  } </dev/null >"$build/rehearsal.log" 2>&1; then
    mv "$build/draft.aot" "$build/winnow.aot"
  else
    echo "That failed, so commands will start more slowly. See $build/rehearsal.log."
  fi
  rm -f "$build/aot.config"
  "${java[@]}" -cp "$build/winnow.jar" dev.winnow.app.Main --help >"$build/help.txt"
  touch "$build/rehearsed"
}

remove_unused_builds() {
  local running old
  running=$({ ps -A -ww -o args= || cat /proc/[0-9]*/cmdline || true; } 2>/dev/null | tr '\0' ' ')
  for old in "$root"/.build/[0-9]*; do
    case "$build/ $running" in *"/.build/${old##*/}/"*) ;; *) rm -rf "$old" ;; esac
  done
}

build_app() {
  # The sources may have changed, or been built, during the wait for the lock.
  build=$root/.build/$(fingerprint)
  [ -e "$build/winnow.jar" ] || compile
  is_built || rehearse
  remove_unused_builds
}
