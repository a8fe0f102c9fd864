# shellcheck shell=bash
# Part of the launcher, in a clone and in a release: the environment and the options that Java gets.
# shellcheck disable=SC2034
java_options=(--enable-native-access=ALL-UNNAMED --sun-misc-unsafe-memory-access=allow
  -XX:+UseSerialGC -Xlog:disable)

# Exports a file's NAME=value lines, unless the environment has the name. Nothing is evaluated.
read_settings() {
  local line name value number=0
  local setting='^[[:space:]]*(export +)?([A-Za-z_][A-Za-z0-9_]*)[[:space:]]*=[[:space:]]*(.*)$'
  if [ ! -r "$1" ] || [ -d "$1" ]; then
    echo "winnow: Cannot read $1. Set WINNOW_CONFIG to a file of NAME=value lines." >&2
    exit 2
  fi
  while IFS= read -r line || [ -n "$line" ]; do
    number=$((number + 1))
    line=${line#$'\xef\xbb\xbf'}
    line=${line%"${line##*[![:space:]]}"}
    if [[ $line =~ $setting ]]; then
      name=${BASH_REMATCH[2]} value=${BASH_REMATCH[3]}
      case $value in \"*\" | \'*\') value=${value:1:${#value}-2} ;; esac
      [ -n "$(printenv "$name")" ] || export "$name=$value"
    elif ! [[ $line =~ ^[[:space:]]*(#|$) ]]; then
      echo "winnow: $1, line $number: write it as NAME=value." >&2
      exit 2
    fi
  done <"$1"
}

# Takes the command's name and the folder of worker.env and worker.options, and adds to $java.
tune_for() {
  case $1 in
    worker | bench | doctor) read_settings "$2/worker.env" ;;
  esac
  case $1 in
    worker | serve) java+=("@$2/worker.options") ;;
    # These may download gigabytes or go through millions of rows.
    audit | backup | bench | campaign | evaluate | model | restore | summarize | train) ;;
    # A short command ends before the optimizing compiler has paid for itself.
    *) java+=(-XX:TieredStopAtLevel=1) ;;
  esac
}
