import contextlib
import socket
import sys
import time
from queue import Queue

import pytest

from tests.sockets import PlainClient, wait_for
from tkgames import network
from tkgames.lan.own_addresses import Adapter, likeliest_first
from tkgames.model.address import Address
from tkgames.network import FROM_GUESTS, FROM_HOST, Client, Heard, LineReader, Lost, Server

ANY_PORT = Address("127.0.0.1", 0)


@pytest.fixture
def serve():
    with contextlib.ExitStack() as stack:

        def start(**limits):
            events = Queue()
            server = Server(ANY_PORT, events, FROM_GUESTS._replace(**limits))
            stack.callback(server.close)

            def connect(*args):
                return stack.enter_context(
                    contextlib.closing(PlainClient(server.address.port, *args))
                )

            return server, lambda: events.get(timeout=20), connect

        yield start


def test_messages_split_at_every_byte_arrive_whole():
    messages = [{"type": "answers", "answers": {"city": "Њујорк"}}, {"type": "ready"}]
    data = network.frame(messages[0])[:-1] + b"\r\n\n" + network.frame(messages[1])
    splits = [[data[:at], data[at:]] for at in range(len(data) + 1)]
    for pieces in [*splits, [bytes([byte]) for byte in data]]:
        reader = LineReader(FROM_GUESTS, now=0)
        assert [message for piece in pieces for message in reader.feed(piece, 0)] == messages


def test_a_message_sent_byte_by_byte_over_a_socket_arrives(serve):
    _server, event, connect = serve()
    client = connect()
    client.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    for byte in '{"type":"hello","name":"Ѓорѓи"}\n'.encode():
        client.socket.send(bytes([byte]))
    assert event() == Heard(1, {"type": "hello", "name": "Ѓорѓи"}, "127.0.0.1")


@pytest.mark.parametrize(
    "data",
    [
        b"GET / HTTP/1.1\n",
        b"[1]\n",
        b'{"type":7}\n',
        b"\xff\xfe\n",
        b"[" * 5000 + b"\n",
        b"x" * 9000,
    ],
    ids=["http", "list", "type", "bytes", "nested", "endless"],
)
def test_nonsense_is_answered_and_dropped(serve, data):
    _server, event, connect = serve()
    client = connect()
    client.socket.sendall(data)
    assert event() == Lost(1, "bad-message")
    assert client.expect("error")["code"] == "bad-message"
    assert client.lines.read() == b""


def test_a_flood_is_dropped_and_a_steady_stream_is_not(serve):
    reader = LineReader(FROM_GUESTS, now=0)
    assert all(list(reader.feed(b'{"type":"a"}\n', now=n / 50)) for n in range(5000))
    _server, event, connect = serve()
    connect().socket.sendall(b'{"type":"pong"}\n' * 1000)
    assert event() == Lost(1, "flood")


def test_a_silent_peer_is_pinged_and_then_dropped_while_one_that_answers_stays(serve):
    server, event, connect = serve(silence=1.5)
    events = Queue()
    with contextlib.closing(Client(server.address, events)) as lively:
        lively.send({"type": "hello"})
        assert event() == Heard(1, {"type": "hello"}, "127.0.0.1")
        silent = connect("Silent")
        assert event().peer == 2
        silent.expect("ping")
        assert event() == Lost(2, "silent")
        server.send_to([1], {"type": "still-here"})
        assert events.get(timeout=20).message == {"type": "still-here"}


def test_a_client_that_is_only_pinged_waits_on_for_its_welcome():
    events, limits = Queue(), FROM_HOST._replace(silence=0.5)
    with (
        socket.create_server(ANY_PORT) as listener,
        contextlib.closing(Client(Address(*listener.getsockname()), events, limits)),
        listener.accept()[0] as host,
    ):
        host.settimeout(20)
        outlasted_at = time.perf_counter() + 1.5 * limits.silence

        def outlasts_the_silence():
            host.sendall(network.frame({"type": "ping"}))
            assert host.recv(100)
            return time.perf_counter() > outlasted_at

        wait_for(outlasts_the_silence)
        host.sendall(network.frame({"type": "welcome"}))
        assert events.get(timeout=20) == Heard(Client.HOST, {"type": "welcome"})


def test_a_peer_that_never_reads_is_dropped_and_delays_nobody(serve):
    server, event, connect = serve(backlog=200_000)
    connect("Deaf")
    deaf = event().peer
    reader = connect("Reader")
    peers = [deaf, event().peer]
    for number in range(400):
        server.send_to(peers, {"type": "news", "number": number, "text": "x" * 50_000})
        assert reader.expect("news")["number"] == number
    assert event() == Lost(deaf, "lost")


def test_idle_connections_make_way_for_players(serve, monkeypatch):
    monkeypatch.setattr(network, "MAX_CONNECTIONS", 3)
    _server, event, connect = serve()
    for _ in range(3):
        connect()
    connect("Ana")
    assert event() == Lost(1, "silent")
    assert event().message["name"] == "Ana"


def test_a_port_in_use_is_named_and_is_free_again_straight_after_a_game(serve):
    server, event, connect = serve()
    client = connect("Ana")
    event()
    with pytest.raises(network.NetworkError, match="port-in-use"):
        Server(server.address, Queue())
    server.close()
    client.close()
    Server(server.address, Queue()).close()


def test_a_closed_port_is_refused():
    with socket.create_server(ANY_PORT) as listener:
        address = Address(*listener.getsockname())
    events = Queue()
    Client(address, events)
    assert events.get(timeout=20) == Lost(Client.HOST, "refused")


@pytest.fixture
def unanswered():
    """Linux lets further callers wait when a listener's queue is full, as a firewall would."""
    with socket.create_server(ANY_PORT, backlog=0) as listener:
        address = Address(*listener.getsockname())
        with socket.create_connection(address):
            yield address


@pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's way with a full queue")
def test_no_answer_times_out_and_can_be_cancelled(unanswered):
    events = Queue()
    Client(unanswered, events, FROM_HOST._replace(connect=0.2))
    assert events.get(timeout=20) == Lost(Client.HOST, "timed-out")
    Client(unanswered, events, FROM_HOST._replace(connect=3600)).close(wait=False)
    assert wait_for(lambda: not events.empty())


def test_the_lan_address_comes_before_virtual_ones():
    adapters = [
        Adapter("lo", "127.0.0.1"),
        Adapter("Ethernet 3", "192.168.56.1"),
        Adapter("LogMeIn Hamachi Virtual Ethernet Adapter", "25.3.2.1", has_gateway=True),
        Adapter("docker0", "172.17.0.1"),
        Adapter("Unplugged", "0.0.0.0"),
        Adapter("Wi-Fi", "169.254.3.3"),
        Adapter("Second card", "10.0.0.5"),
        Adapter("Intel(R) Ethernet", "192.168.1.20", has_gateway=True),
    ]
    ordered = likeliest_first(adapters)
    assert ordered[:3] == ["192.168.1.20", "10.0.0.5", "169.254.3.3"]
    assert sorted(ordered[3:]) == ["172.17.0.1", "192.168.56.1", "25.3.2.1"]
