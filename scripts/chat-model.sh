# shellcheck shell=bash
# A real chat server and a tiny real model, for benchmarks. Source it after tools.sh.

LLAMA_VERSION=9222
OLLAMA_VERSION=0.24.0
# Apache-2.0, and small enough for one core. It is for measuring, not for players: it has no real Korean.
CHAT_MODEL=HuggingFaceTB/SmolLM2-135M-Instruct
CHAT_MODEL_SHA256=5af571cbf074e6d21a03528d2330792e532ca608f24ac70a143f6b369968ab8c

# conda_install FOLDER PACKAGE VERSION
conda_install() {
  has micromamba || return 1
  say "Installing $2 $3 into $1"
  # The CPU build, since the others bring gigabytes of GPU libraries.
  micromamba create --yes --quiet --prefix "$1" --override-channels --channel conda-forge \
    "$2=$3=cpu*" >&2
}

need_llama_server() {
  local folder=$TOOL_CACHE/llama.cpp-$LLAMA_VERSION
  TABLEGAME_TEST_LLAMA=$(command -v llama-server) && return
  TABLEGAME_TEST_LLAMA=$folder/bin/llama-server
  [ -x "$TABLEGAME_TEST_LLAMA" ] || conda_install "$folder" llama.cpp "$LLAMA_VERSION" ||
    fail "llama-server is not on PATH, and micromamba is missing or could not install it." \
      "Get it from https://github.com/ggml-org/llama.cpp, or set TABLEGAME_TEST_LLAMA to its path."
}

# Makes the GGUF file $1 from the publisher's weights. Ollama converts them, since conda-forge's
# llama.cpp has no converter. A subshell, so that its trap and variables end with it.
make_chat_model() (
  local work file port server="" instead="Or set TABLEGAME_TEST_MODEL to any .gguf chat model."
  mkdir -p "$TOOL_CACHE" && work=$(mktemp -d "$TOOL_CACHE/converting.XXXXXX") || exit
  trap '[ -z "$server" ] || { kill "$server" && wait "$server"; } || true; rm -rf "$work"' EXIT
  conda_install "$work/ollama" ollama "$OLLAMA_VERSION" ||
    fail "Ollama converts the model, and micromamba is missing or could not install it. $instead"

  say "Downloading $CHAT_MODEL (270 MB) and converting it, once."
  for file in config.json generation_config.json special_tokens_map.json tokenizer.json \
    tokenizer_config.json model.safetensors; do
    curl --fail --silent --show-error --location --create-dirs --output "$work/weights/$file" \
      "https://huggingface.co/$CHAT_MODEL/resolve/main/$file" ||
      fail "$file of $CHAT_MODEL could not be downloaded. Try again. $instead"
  done
  # Other weights would give figures that cannot be compared with the earlier ones.
  { sha256sum 2>/dev/null || shasum -a 256; } <"$work/weights/model.safetensors" |
    grep -q "^$CHAT_MODEL_SHA256 " || fail "$CHAT_MODEL has the wrong checksum. Try again. $instead"

  port=$(node -e 'const s = net.createServer().listen(0, "127.0.0.1", () => {
    console.log(String(s.address().port));
    s.close();
  })') || fail "Node.js is needed. Get it from https://nodejs.org"
  # Its own port and home, so that an Ollama you already use is left alone.
  export HOME=$work OLLAMA_MODELS=$work/models OLLAMA_HOST=127.0.0.1:$port OLLAMA_NO_CLOUD=1
  "$work/ollama/bin/ollama" serve >>"$work/log" 2>&1 &
  server=$!
  echo "FROM ./weights" >"$work/Modelfile"
  {
    curl --silent --noproxy '*' --retry 30 --retry-delay 1 --retry-connrefused "$OLLAMA_HOST" &&
      # 8-bit weights run much faster than the 16-bit ones on conda-forge's build.
      "$work/ollama/bin/ollama" create chat --file "$work/Modelfile" --quantize q8_0 &&
      file=$("$work/ollama/bin/ollama" show chat --modelfile | sed -n 's/^FROM //p') &&
      chmod a+r "$file" && mv "$file" "$1"
  } >>"$work/log" 2>&1 || fail "Ollama could not convert $CHAT_MODEL: $(tail -n 5 "$work/log")"
)

# Exports TABLEGAME_TEST_LLAMA and TABLEGAME_TEST_MODEL. Set either to measure your own.
need_chat_model() {
  [ -n "${TABLEGAME_TEST_LLAMA:-}" ] || need_llama_server
  if [ -z "${TABLEGAME_TEST_MODEL:-}" ]; then
    TABLEGAME_TEST_MODEL=$TOOL_CACHE/${CHAT_MODEL#*/}-Q8_0.gguf
    [ -f "$TABLEGAME_TEST_MODEL" ] || make_chat_model "$TABLEGAME_TEST_MODEL" || exit
  fi
  export TABLEGAME_TEST_LLAMA TABLEGAME_TEST_MODEL
}
