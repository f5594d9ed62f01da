# shellcheck shell=bash disable=SC2034
# What the scripts in .ci/ start with: the checkout, uv, and a folder that goes when they end.
checkout=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
lock=$checkout/requirements.lock
uv=${UV:-$(command -v uv || echo "$checkout/.bootstrap/bin/uv")}
if ! command -v "$uv" >/dev/null; then
    python3 -m venv "$checkout/.bootstrap"
    "$checkout/.bootstrap/bin/pip" install -q --disable-pip-version-check uv
fi
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
