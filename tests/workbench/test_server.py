"""Who the server answers, and what it does with a command line that is wrong."""

import http.client
import socket
from urllib.parse import urlsplit

import pytest

SOCKET = {
    "Upgrade": "websocket",
    "Connection": "Upgrade",
    "Sec-WebSocket-Key": "AAAAAAAAAAAAAAAAAAAAAA==",
    "Sec-WebSocket-Version": "13",
}


def test_it_answers_only_its_own_page_with_its_token(workbench):
    bench = workbench("windfall.gb")
    url = urlsplit(bench.url)
    own, token = f"http://{url.netloc}", url.path

    def status(path, **headers):
        connection = http.client.HTTPConnection(url.hostname, url.port)
        connection.request("GET", path, headers=headers)
        code = connection.getresponse().status
        connection.close()
        return code

    assert url.hostname == "127.0.0.1"
    assert status(token) == status(token + "js/main.js") == 200
    assert status(token, Host="localhost:9000") == 200  # as through a forwarded port
    assert status(token[:-1]) == 302
    assert status(token + "link", **SOCKET, Origin=own) == 101
    assert status(token + "../server.py") == status(token + "js/../../server.py") == 404
    refused = [
        status("/"),
        status("/js/main.js"),
        status(token[:-2] + "/"),
        status("/%C3%A9/link", **SOCKET, Origin=own),
        status(token, Host="elsewhere.example"),
        status(token, Host="localhost.elsewhere.example"),
        status(token, Origin="http://elsewhere.example"),
        status(token + "link", **SOCKET),
        status(token + "link", **SOCKET, Origin="null"),
        status(token + "link", **SOCKET, Origin=f"http://127.0.0.1:{url.port + 1}"),
    ]
    assert refused == [403] * len(refused)
    bench.end()


def test_what_cannot_be_played_is_named(harness, tmp_path):
    pytest.importorskip("aiohttp")
    (tmp_path / "notes.gb").write_text("not a ROM")
    (tmp_path / "lost.yaml").write_text("frames: 8\nrom: lost.gb")
    assert "notes.gb" in harness("play", "notes.gb", status=2)
    assert "lost.yaml:2: There is no ROM" in harness("play", "lost.yaml", status=2)
    assert "Did you mean 'demo'" in harness("play", "demoo", status=2)
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"Cannot listen on port {port}" in harness("play", "--port", port, status=2)
    assert sorted(each.name for each in tmp_path.iterdir()) == ["lost.yaml", "notes.gb"]
