"""File servers on loopback that run inside the test. Each yields the `server` keys that reach it."""

import contextlib
import logging
import os
import socket
import threading
from pathlib import Path

import paramiko
from pyftpdlib.authorizers import DummyAuthorizer
from pyftpdlib.handlers import FTPHandler
from pyftpdlib.ioloop import IOLoop
from pyftpdlib.servers import FTPServer

USER, PASSWORD = "aldric.1a2b3c4d", "it's a s3cret"
logging.getLogger("pyftpdlib").addHandler(logging.NullHandler())


@contextlib.contextmanager
def pyftpdlib(root, quirk=FTPHandler, user=USER):
    class Handler(quirk):
        authorizer, auth_failed_timeout = DummyAuthorizer(), 0.001

    Handler.authorizer.add_user(user, PASSWORD, str(root))  # may only read
    server, stop = FTPServer(("127.0.0.1", 0), Handler, ioloop=IOLoop()), threading.Event()

    def serve():
        while not stop.is_set():
            server.ioloop.loop(0.01, blocking=False)
        server.close_all()

    thread = threading.Thread(target=serve)
    thread.start()
    try:
        yield {"directory": f"ftp://{user}@127.0.0.1:{server.address[1]}/", "login": {"password": PASSWORD}}
    finally:
        stop.set()
        thread.join()


class Doorman(paramiko.ServerInterface):
    def __init__(self, user):
        self.user = user

    def check_auth_password(self, username, password):
        return paramiko.AUTH_SUCCESSFUL if (username, password) == (self.user, PASSWORD) else paramiko.AUTH_FAILED

    def check_channel_request(self, _kind, _number):
        return paramiko.OPEN_SUCCEEDED


class Files(paramiko.SFTPServerInterface):
    def __init__(self, _server, root):
        self.root = root

    def stat(self, path):
        try:
            return paramiko.SFTPAttributes.from_stat(Path(f"{self.root}/{path}").stat(), Path(path).name)
        except OSError:
            return paramiko.SFTP_NO_SUCH_FILE

    def list_folder(self, path):
        folder = Path(f"{self.root}/{path}")
        return [self.stat(f"{path}/{each.name}") for each in folder.glob("*")]

    def open(self, path, flags, _attributes):
        assert flags == os.O_RDONLY
        handle = paramiko.SFTPHandle()
        try:
            handle.readfile = Path(f"{self.root}/{path}").open("rb")  # noqa: SIM115 (the handle closes it)
        except OSError:
            return paramiko.SFTP_NO_SUCH_FILE
        return handle


@contextlib.contextmanager
def panel(root, user=USER, doorman=Doorman, files=Files):
    """SFTP by password, as panels offer it. OpenSSH would need a system account for that."""
    key = paramiko.ECDSAKey.generate()

    def welcome(link):
        transport = paramiko.Transport(link)
        transport.add_server_key(key)
        transport.set_subsystem_handler("sftp", paramiko.SFTPServer, files, root)
        transport.start_server(threading.Event(), doorman(user))

    with Door(welcome) as door:
        login = {"password": PASSWORD, "host_key": key.fingerprint}
        yield {"directory": f"sftp://{user}@127.0.0.1:{door.port}/", "login": login}


class Door:
    """Listens on loopback, and hands each caller to `welcome`."""

    def __init__(self, welcome):
        self._welcome, self._links, self.shut = welcome, [], False
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.port = self._listener.getsockname()[1]
        threading.Thread(target=self._accept, daemon=True).start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._links.append(self._listener)
        self.cut()

    def cut(self):
        while self._links:
            with contextlib.suppress(OSError), self._links.pop() as link:
                link.shutdown(socket.SHUT_RDWR)

    def _accept(self):
        with contextlib.suppress(OSError):
            while link := self._listener.accept()[0]:
                link.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                self._links.append(link)
                if self.shut:
                    self.cut()
                else:
                    self._welcome(link)
