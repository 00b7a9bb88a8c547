# Sourced by `try` and `test`, from the top of the checkout.

is_debian() { grep -qx ID=debian /etc/os-release; }

# Installs those of the named Debian packages that are missing.
install_packages() {
  local package missing=() sudo=()
  if ! command -v dpkg-query >/dev/null; then
    echo "There is no apt here, so make sure that you have these yourself: $*" >&2
    return
  fi
  for package; do
    dpkg-query --show --showformat='${db:Status-Status}' "$package" 2>/dev/null |
      grep -qx installed || missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  ((EUID == 0)) || sudo=(sudo)
  echo "Installing with apt: ${missing[*]}" >&2
  # An unrelated source that is out of reach should not stop us.
  "${sudo[@]}" apt-get update -qq || true
  "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -qq --no-install-recommends "${missing[@]}" >/dev/null
}

# Installs the given requirement into .venv and activates that.
# Further arguments are Debian packages.
set_up() {
  local requirement=$1 packages=(bubblewrap debian-archive-keyring libc6-dev "${@:2}")
  python3 -c 'import ensurepip' 2>/dev/null || packages+=(python3-venv ca-certificates)
  is_debian || packages+=(mmdebstrap)
  install_packages "${packages[@]}"
  if ! python3 -c 'import sys; sys.exit(sys.version_info < (3, 11))'; then
    echo "hipify needs Python 3.11 or newer, and python3 is $(python3 --version)" >&2
    exit 2
  fi
  .venv/bin/python -c 'import pip' 2>/dev/null || python3 -m venv --clear .venv
  export PATH=$PWD/.venv/bin:$PATH
  python -m pip install --quiet --disable-pip-version-check --editable "$requirement"
}
