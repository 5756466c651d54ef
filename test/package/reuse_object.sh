#!/usr/bin/env bash
# A compiler launcher for a copy of the checkout: reuse_object.sh MAIN_BUILD COMPILER ARGUMENT...
# It takes each object from the main build, which has compiled the same source. It does compile what is
# generated, and what depends on the parts that are switched on.
set -euo pipefail

main=$1
shift
previous=
for word; do
  case $previous in
  -o) object=$word ;;
  -c) source=$word ;;
  -MF) depfile=$word ;;
  esac
  previous=$word
done

ready=$main/${object#_deps/sluice-build/}
if [[ ! -f $ready || $source == "$PWD"/* && $source != "$PWD"/_deps/sluice-src/* ]] ||
  grep -qE 'SLUICE_WITH_|(Builtin[A-Za-z]*|SharedModel|Target)\.cpp\.inc' "$source"; then
  exec "$@"
fi
cp "$ready" "$object"
echo "$object:" >"$depfile"
