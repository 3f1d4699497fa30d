"""Pass plain data between Python and JavaScript. Only Pyodide can import this."""

from typing import Any

from js import Object
from pyodide import ffi


def to_js(data: object) -> Any:
    """A copy, which can be posted to a page or stored."""
    return ffi.to_js(data, dict_converter=Object.fromEntries, create_pyproxies=False)


def to_python(value: Any) -> Any:
    return value.to_py() if isinstance(value, ffi.JsProxy) else value
