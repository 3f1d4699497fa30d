"""How Sacramentum is drawn, offered and told."""
