"""Write the static site. This runs on the developer's machine, and is not part of the site."""
