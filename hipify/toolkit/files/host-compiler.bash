# Runs a C or C++ compiler for a build. The script that sources this has set:
#   toolkit  the stand-in toolkit's folder
#   name     the compiler's path, from which GCC finds its other programs
#   program  the file to execute
#
# Most commands have nothing to do with CUDA, and must not wait for Python. So the compiler gets
# the command as it is, with a tripwire in place of each CUDA header, and hipify takes over only
# if one of them stops it.

as_asked() { exec -a "$name" "$program" "$@"; }
by_hipify() { exec "$toolkit/libexec/host-compiler" "$name" "$@"; }

[[ $HIPIFY_IN_COMPILER ]] && as_asked "$@"
export HIPIFY_IN_COMPILER=1

has_input= links=1 prints= needs_link_check=
for word; do
  case $word in
    -) by_hipify "$@" ;;
    -c | -S | -fsyntax-only) links= ;;
    -E | -M | -MM) links= prints=1 ;;
    -fopenmp* | -lgomp | */libgomp.* | *-Bstatic*) needs_link_check=1 ;;
    @*) needs_link_check=1 has_input=1 ;;
    [!-]*) has_input=1 ;;
  esac
done
[[ $has_input ]] || as_asked "$@"
[[ $links && $needs_link_check ]] && by_hipify "$@"

added=("-I$toolkit/libexec/tripwires")
[[ -t 2 && $TERM != dumb ]] && added+=(-fdiagnostics-color=always)
if [[ $prints ]]; then
  # Half an output could not be taken back.
  errors=$(as_asked "${added[@]}" "$@" 2>&1 >/dev/null)
else
  { errors=$(as_asked "${added[@]}" "$@" 2>&1 >&"$output"); } {output}>&1
fi
status=$?

[[ $errors == *hipify-has-not-converted-this-file* ]] && by_hipify "$@"
[[ $prints ]] && as_asked "$@"
[[ $errors ]] && printf '%s\n' "$errors" >&2
if ((status)) && [[ $errors =~ No\ such\ file|file\ not\ found|(cannot|unable\ to)\ find ]]; then
  "$toolkit/libexec/remedies" <<<"$errors"
fi
exit $status
