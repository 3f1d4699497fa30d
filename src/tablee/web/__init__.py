"""The client: templates, styles and plain ES modules. It knows no rule."""
