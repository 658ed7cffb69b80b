"""Two processes on PostgreSQL behind nginx, from the configuration files in the docs."""

import re
import shutil
import ssl
import subprocess
import sys
from contextlib import ExitStack

import httpx

from tests.postgres import free_port
from tests.servers import PLAIN, ROOT, ServerProcess, environment
from tests.waiting import eventually

DEPLOY = ROOT / "docs" / "deploy"
NGINX = """
daemon off; master_process off; pid nginx.pid; events {{}}
http {{
    client_body_temp_path body; proxy_temp_path proxy; fastcgi_temp_path unused;
    uwsgi_temp_path unused; scgi_temp_path unused; access_log off;
    {site}
}}
"""


def find_nginx():
    return shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")


class Installation:
    def __init__(self, folder, database_url, **variables):
        self.folder = folder
        unit = (DEPLOY / "tiletell@.service").read_text(encoding="utf-8")
        self.variables = dict(re.findall(r"^Environment=(\w+)=(.*)", unit, re.MULTILINE)) | {
            "TILETELL_DATA_DIR": str(folder),
            "TILETELL_DATABASE_URL": database_url,
            **variables,
        }
        self.servers = [ServerProcess(folder, PLAIN, variables=self.variables) for _ in range(2)]

    def __enter__(self):
        with ExitStack() as stack:
            # Together, so that they race to migrate and to make the secret key.
            for server in self.servers:
                server.launch()
                stack.callback(server.kill)
            for server in self.servers:
                server.await_address()
            nginx = stack.enter_context(self._start_nginx())
            stack.callback(nginx.kill)
            self.direct = [stack.enter_context(self.client(one.url)) for one in self.servers]
            self.http = stack.enter_context(self.client(self.url))
            eventually(lambda: self.http.get("/healthz").is_success)
            self._stack = stack.pop_all()
        return self

    def __exit__(self, *_):
        self._stack.close()
        _, traceback, rest = self.servers[0].log.read_text("utf-8").partition("Traceback")
        assert not traceback, rest[:10_000]

    def client(self, url):
        trust = ssl.create_default_context(cafile=self.folder / "fullchain.pem")
        return httpx.Client(base_url=url, verify=trust, timeout=15, headers={"Connection": "close"})

    def command(self, *arguments):
        return subprocess.run(
            [sys.executable, "-m", "tiletell", *arguments],
            env=environment(self.folder) | self.variables,
            capture_output=True,
            encoding="utf-8",
        )

    def _start_nginx(self):
        certify = (
            "openssl req -x509 -newkey rsa:2048 -nodes -keyout privkey.pem -out fullchain.pem "
            "-subj /CN=test -addext subjectAltName=IP:127.0.0.1"
        )
        subprocess.run(certify.split(), cwd=self.folder, check=True, capture_output=True)
        port, site = free_port(), (DEPLOY / "nginx.conf").read_text(encoding="utf-8")
        for documented, ours in {
            "listen 443": f"listen 127.0.0.1:{port}",
            "/etc/tiletell": str(self.folder),
            ":8701": f":{self.servers[0].port}",
            ":8702": f":{self.servers[1].port}",
        }.items():
            site = site.replace(documented, ours)
        (self.folder / "nginx.conf").write_text(NGINX.format(site=site), encoding="utf-8")
        self.url = f"https://127.0.0.1:{port}"
        return subprocess.Popen(
            [find_nginx(), "-p", self.folder, "-c", "nginx.conf", "-e", "nginx.log"]
        )
