"""A plain file server for the built site, and ways into the site that pass by its pages."""

import json
import mimetypes
import re
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import unquote, urlsplit

# Runs Python in a worker that has loaded what the site's own workers load.
PYTHON_WORKER = """
onmessage = async ({ data: { folder, source, files } }) => {
  try {
    const { downloadRuntime } = await import(`${folder}download.js`);
    const { startPython } = await import(`${folder}python.js`);
    const python = await startPython(await downloadRuntime(() => {}));
    for (const [path, text] of Object.entries(files)) {
      const whole = `/lib/python3.14/site-packages/${path}`;
      python.FS.mkdirTree(whole.slice(0, whole.lastIndexOf("/")));
      python.FS.writeFile(whole, text);
    }
    python.runPython("import gc, importlib; gc.enable(); importlib.invalidate_caches()");
    postMessage({ value: python.runPython(source) });
  } catch (fault) {
    postMessage({ fault: String(fault) });
  }
};
"""
RUN_PYTHON = """(job) => new Promise((resolve) => {
  const worker = new Worker("/python-worker.js", { type: "module" });
  worker.onmessage = ({ data }) => resolve(data, worker.terminate());
  worker.postMessage(job);
})"""
REQUEST = """async ([method, path, { text, ...request }]) => {
  if (text !== undefined) request.body = new Blob([Uint8Array.from(text, (c) => c.charCodeAt(0))]);
  const response = await host.request(method, path, request);
  return [response.status, await response.text()];
}"""
LISTEN = """([path, token]) => {
  window.pushes = [];
  const connect = () => {
    const socket = host.socket(path, { lang: "en" });
    socket.onopen = () => socket.send(JSON.stringify({ token }));
    socket.onmessage = ({ data }) => pushes.push(JSON.parse(data));
    socket.onclose = ({ code }) => (code === 1006 ? connect() : (window.closedWith = code));
  };
  connect();
}"""


class FileServer:
    """Serves `folders`, by the path that each is under, with no rewrite and no special header."""

    def __init__(self, folders):
        self.folders = dict(folders)
        self.requested = []
        self.cut = None
        """A pattern of paths whose answer stops half way."""
        self.port = 0
        self.start()

    def start(self):
        self._server = ThreadingHTTPServer(("127.0.0.1", self.port), _Handler)
        self._server.files = self
        self.port = self._server.server_port
        self.url = f"http://127.0.0.1:{self.port}"
        threading.Thread(target=self._server.serve_forever, args=[0.05], daemon=True).start()

    def stop(self):
        self._server.shutdown()
        self._server.server_close()

    def __enter__(self):
        return self

    def __exit__(self, *failure):
        self.stop()

    def content(self, path):
        if path == "/python-worker.js":
            return PYTHON_WORKER.encode()
        if path.endswith("/blank.html"):
            return b"<!doctype html><title>Blank</title><link rel=icon href=data:,>"
        for prefix, folder in sorted(self.folders.items(), reverse=True):
            file = Path(folder, path.removeprefix(prefix))
            if path.startswith(prefix) and ".." not in path and file.is_file():
                return file.read_bytes()
        return None


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        files, path = self.server.files, unquote(urlsplit(self.path).path)
        path += "index.html" * path.endswith("/")
        files.requested.append(path)
        content = files.content(path)
        if content is None:
            return self.send_error(404)
        self.send_response(200)
        self.send_header(
            "Content-Type", mimetypes.guess_type(path)[0] or "application/octet-stream"
        )
        self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        cut = files.cut and re.search(files.cut, path)
        try:
            return self.wfile.write(content[: len(content) // 2] if cut else content)
        except ConnectionError:
            return None

    def log_message(self, *line):
        pass


def version_of(site):
    [folder] = Path(site, "v").iterdir()
    return folder.name


def run_python(page, site_url, site, source, files=None):
    """The value of the source's last expression."""
    folder = f"{site_url}v/{version_of(site)}/browser/"
    job = {"folder": folder, "source": source, "files": files or {}}
    answer = page.evaluate(RUN_PYTHON, job)
    assert "fault" not in answer, answer["fault"]
    return answer["value"]


class Tab:
    """A blank page that uses `host.js` as the client does."""

    def __init__(self, context, site_url, site, page="blank.html"):
        self.page = context.new_page()
        self.page.goto(site_url + page)
        module = f"{site_url}v/{version_of(site)}/browser/host.js"
        self.page.evaluate("async (url) => { window.host = (await import(url)).host; }", module)

    def request(self, method, path, token=None, body=None, **query):
        """The status and the JSON. A body of bytes is sent as a file."""
        sent = {"text": body.decode("latin-1")} if isinstance(body, bytes) else {"body": body}
        request = {"token": token, "query": {"lang": "en"} | query} | sent
        status, text = self.page.evaluate(REQUEST, [method, path, request])
        return status, json.loads(text) if text else None

    def ok(self, *request, **query):
        status, answer = self.request(*request, **query)
        assert status < 300, answer
        return answer

    def create(self, game, seats, **options):
        """The table's path, and its first token."""
        made = self.ok(
            "POST", "/api/tables", None, {"game": game, "seats": seats, "options": options}
        )
        self.page.evaluate("({id, ...keys}) => host.remember(id, keys)", made)
        return f"/api/tables/{made['id']}", next(filter(None, made["tokens"]), made["host"])

    def move(self, table, token, move):
        body = {"move": move, "decision": self.ok("GET", table, token)["decision"]}
        return self.request("POST", f"{table}/moves", token, body)

    def listen(self, table, token):
        self.page.evaluate(LISTEN, [f"{table}/live", token])

    def wait_until(self, condition):
        self.page.wait_for_function(f"() => {condition}", polling=50)

    def worker(self, name):
        """The latest worker of this name."""
        return [each for each in self.page.workers if each.evaluate("self.name") == name][-1]
