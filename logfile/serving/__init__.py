"""What `serve` does: it publishes static files, sets up the database, and runs gunicorn."""
