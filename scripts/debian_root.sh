# shellcheck shell=bash
# Makes and enters the root folder of another Debian release. Source packages.sh first.

# make_root FOLDER SUITE [debootstrap's options]: makes the root, unless it is there already.
make_root() {
  local folder=$1 suite=$2 mirror
  if [[ -e $folder/.complete ]]; then
    return 0
  fi
  if ((EUID != 0)); then
    echo "Only root can make a Debian $suite root folder. Run this with sudo." >&2
    return 1
  fi
  install_missing debootstrap bubblewrap
  # shellcheck disable=SC2016  # apt expands the field.
  mirror=$(apt-get indextargets --no-release-info --format '$(REPO_URI)' | sed -n '\|/debian/$|{p;q}')
  echo "Making a Debian $suite root in $folder" >&2
  rm -rf "$folder"
  mkdir -p "$folder"
  debootstrap --variant=minbase "${@:3}" "$suite" "$folder" ${mirror:+"$mirror"} >/dev/null
  # Syncing each file to disk would double the time that installing takes.
  echo force-unsafe-io >"$folder/etc/dpkg/dpkg.cfg.d/unsafe-io"
  # The root trusts the certificates that this machine's owner has added, such as a proxy's.
  if [[ -d /usr/local/share/ca-certificates ]]; then
    cp -r /usr/local/share/ca-certificates "$folder/usr/local/share"
  fi
  touch "$folder/.complete"
}

# in_root FOLDER [bubblewrap's options] COMMAND...: runs the command in the root. It sees the
# working folder and Throng's downloads, and nothing that it starts outlives it.
in_root() {
  mkdir -p "$THRONG_DOWNLOADS"
  bwrap --bind "$1" / --dev /dev --proc /proc --perms 1777 --tmpfs /tmp \
    --ro-bind /etc/resolv.conf /etc/resolv.conf --ro-bind /etc/hosts /etc/hosts \
    --bind "$THRONG_DOWNLOADS" "$THRONG_DOWNLOADS" \
    --bind "$PWD" "$PWD" --chdir "$PWD" --unshare-pid --die-with-parent \
    --setenv HOME /root --unsetenv XDG_CACHE_HOME --setenv PATH /usr/bin:/usr/sbin "${@:2}"
}
