# shellcheck shell=bash
# A throwaway PostgreSQL on loopback, for tests and benchmarks. Source it after tools.sh.

find_postgres() {
  local folder
  has initdb && return
  for folder in /usr/lib/postgresql/*/bin /opt/homebrew/opt/postgresql*/bin; do
    if [ -x "$folder/initdb" ]; then
      export PATH=$folder:$PATH
      return
    fi
  done
  return 1
}

# PostgreSQL refuses to run as root.
as_postgres_user() {
  if [ "$(id -u)" = 0 ]; then (cd / && runuser -u nobody -- "$@"); else "$@"; fi
}

# control_postgres COMMAND [pg_ctl's flags]
control_postgres() {
  as_postgres_user "$(command -v pg_ctl)" "$@" --pgdata "$POSTGRES_DATA" --silent --wait \
    --log "$POSTGRES_DATA/log"
}

# Exports TABLEGAME_TEST_POSTGRES, or fails if there is no PostgreSQL.
# The server and its files go when the script ends.
start_postgres() {
  local port
  # Only CI installs it, since Debian's package also sets up a lasting server.
  find_postgres || { [ -n "${CI:-}" ] && apt_install postgresql && find_postgres; } || return 1
  POSTGRES_DATA=$(mktemp -d /tmp/tablegame-postgres.XXXXXX)
  on_exit stop_postgres
  if [ "$(id -u)" = 0 ]; then chown nobody "$POSTGRES_DATA"; fi
  port=$(node -e 'const s = net.createServer().listen(0, "127.0.0.1", () => {
    console.log(String(s.address().port));
    s.close();
  })')
  as_postgres_user "$(command -v initdb)" --pgdata "$POSTGRES_DATA" --username tablegame \
    --auth trust --encoding UTF8 --locale C --no-sync >/dev/null || fail "initdb failed."
  control_postgres start \
    --options "-c listen_addresses=127.0.0.1 -c port=$port -c unix_socket_directories=''" ||
    fail "PostgreSQL did not start: $(cat "$POSTGRES_DATA/log")"
  export POSTGRES_DATA TABLEGAME_TEST_POSTGRES=postgres://tablegame@127.0.0.1:$port
}

stop_postgres() {
  control_postgres stop --mode immediate || true
  rm -rf "$POSTGRES_DATA"
}
