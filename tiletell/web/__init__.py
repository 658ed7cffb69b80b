"""The Flask app: pages, the JSON API, and the server that runs them."""
