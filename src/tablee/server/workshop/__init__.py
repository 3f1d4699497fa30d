"""People's own documents and pictures: stored, checked, imported and exported."""
