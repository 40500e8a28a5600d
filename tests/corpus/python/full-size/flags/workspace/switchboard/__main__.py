import json
import sys
from pathlib import Path
from wsgiref.simple_server import make_server

from . import create_app

source = Path(sys.argv[1]) if len(sys.argv) > 1 else Path(__file__).with_name("flags.json")
with make_server("127.0.0.1", 0, create_app(json.loads(source.read_text(encoding="utf-8")))) as server:
    print(f"Serving {source.name} on port {server.server_port}")
    server.serve_forever()
