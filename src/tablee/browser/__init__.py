"""The table service inside a browser, under Pyodide, and the builder of the static site."""
