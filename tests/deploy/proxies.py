"""Caddy and nginx on loopback, around the snippets that the manual gives."""

import os
import subprocess

from tests.support.processes import ROOT
from tests.support.stores import Daemon, program


class Proxy(Daemon):
    """With `tls` it has a certificate of its own making, in `certificate`."""

    snippet_name = None

    def __init__(self, *, tls=False):
        super().__init__()
        self.tls = tls
        self.origin = f"{'https' if tls else 'http'}://127.0.0.1:{self.port}"
        self.certificate, self.key = self.directory / "cert.pem", self.directory / "key.pem"
        self.config = self.directory / "config"
        self.popen_options["env"] = home_in(self.directory)
        if tls:
            options = "req -x509 -newkey rsa:2048 -nodes -subj /CN=test"
            files = ["-keyout", self.key, "-out", self.certificate]
            command = [program("openssl"), *options.split(), *files]
            names = ["-addext", "subjectAltName=IP:127.0.0.1"]
            subprocess.run([*command, *names], check=True, capture_output=True)

    def snippet(self, upstream_port):
        text = (ROOT / "deploy" / self.snippet_name).read_text(encoding="utf-8")
        return text.replace("127.0.0.1:8000", f"127.0.0.1:{upstream_port}")


def home_in(directory):
    """An environment in which Caddy keeps its files out of the user's own home."""
    return os.environ | dict.fromkeys(("XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(directory))


class Caddy(Proxy):
    snippet_name = "caddy.snippet"

    def configure(self, inside):
        tls = f"tls {self.certificate} {self.key}" if self.tls else ""
        options = "{\nadmin off\nauto_https disable_redirects\nservers {\nprotocols h1 h2\n}\n}"
        self.config.write_text(f"{options}\n{self.origin} {{\nbind 127.0.0.1\n{tls}\n{inside}}}\n")

    def command(self):
        return [program("caddy"), "run", "--adapter", "caddyfile", "--config", self.config]


class Nginx(Proxy):
    snippet_name = "nginx.snippet"

    def configure(self, inside):
        tls = f"ssl; ssl_certificate {self.certificate}; ssl_certificate_key {self.key}"
        kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        self.config.write_text(
            f"""daemon off; master_process off; pid nginx.pid; events {{}}
            http {{
                access_log off;
                {" ".join(f"{kind}_temp_path {kind};" for kind in kinds)}
                server {{ listen 127.0.0.1:{self.port} {tls if self.tls else ""}; {inside} }}
            }}"""
        )

    def command(self):
        nginx = program("nginx", "/usr/sbin")
        return [nginx, "-p", self.directory, "-e", "stderr", "-c", self.config]
